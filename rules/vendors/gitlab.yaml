name: gitlab
rules:
  - id: gitlab-access-token
    description: Personal, project, group or impersonation token, plain or routable.
    secret: token
    pattern: 'glpat-[A-Za-z0-9_-]{20,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples:
      - 'rejected glpat-txgyCNJDDykV2-kEf3rQ as expired'
      - 'rejected glpat-ilMYi_gO1MzDpyjdEwAtmTG3TLKCAY9AtqBbLVqaE25.01.kony1d2so as expired'
    counterexamples: ['glpat-rotation-job']

  - id: gitlab-deploy-token
    description: Deploy token.
    secret: token
    pattern: 'gldt-[A-Za-z0-9_-]{20,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples: ['rejected gldt-gQ5Mxf_htSeMq1I2JbR4 as expired']
    counterexamples: ['gldt-registry-pull']

  - id: gitlab-runner-token
    description: Runner authentication token, plain or routable.
    secret: token
    pattern: 'glrtr?-[A-Za-z0-9_-]{20,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples:
      - 'rejected glrt-t1_7KWQ0LjhCQJittwjs66j as expired'
      - 'rejected glrtr-iz6NJ1g4vt6dqA8OFsGlX0KGmcy4E5IIbV6e0HdJj73.01.b5334jckp as expired'
    counterexamples: ['glrt-docker-runner']

  - id: gitlab-job-token
    description: CI/CD job token, opaque or a JWT.
    secret: token
    pattern: 'glcbt-(?:eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+|[A-Za-z0-9_-]{20,})'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples:
      - 'rejected glcbt-6a_JDAtbRrJz-0R9Yoe6Hvd as expired'
      - 'rejected glcbt-eyJCyiuURw8Tv96LcswBmhf547XtbWo2jfzn.eyJeYTqYCSle_GW39_92J6OSQUYvqrr70dfHM5YpduiYLhQFxzdFqaQUuIB5xgP.AbHOyE7_QDrn4ffaeJYOoycR6H4_OYVOtEaxe9-m_6p1k8u7RsVYKx2TkRolkAQM01VYth3oLmEqQZMPepuiMZ as expired'
    counterexamples: ['glcbt-[MASKED]']

  - id: gitlab-trigger-token
    description: Pipeline trigger token.
    secret: token
    pattern: 'glptt-[A-Za-z0-9_-]{20,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples: ['rejected glptt-2bdddc07d2f0e4b4a9b16c1e185a64e79af6dcc4 as expired']
    counterexamples: ['glptt-nightly']

  - id: gitlab-application-secret
    description: OAuth application secret.
    secret: key
    pattern: 'gloas-[A-Za-z0-9_-]{40,}'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples: ['rejected gloas-4032ee7ac402808b2ebcbe1221a411cf96bdd24086d9ab3aa876b8c39488d813 as expired']
    counterexamples: ['gloas-application-secret']

  - id: gitlab-agent-token
    description: Token of the agent for Kubernetes.
    secret: token
    pattern: 'glagent-[A-Za-z0-9_-]{40,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples: ['rejected glagent-2cyBLp1itZuOW23gHEG8LKAK51aSPsoHlENvedWR1Jmj_TLjrN as expired']
    counterexamples: ['glagent-production-cluster-eu']

  - id: gitlab-feature-token
    description: Feed, incoming mail, SCIM, feature flag or workspace token.
    secret: token
    pattern: '(?:glft|glimt|glsoat|glffct|glwt)-[A-Za-z0-9_-]{20,}(?:(?:\.[a-z0-9]{2})?\.[a-z0-9]{9,})?'
    reference: https://github.com/gitlabhq/gitlabhq/blob/master/doc/security/tokens/_index.md
    examples:
      - 'rejected glft-K6wx1Sil_s4kE5xn4-iL as expired'
      - 'rejected glimt-p2sj6cs6y2vp2g87q1e0izjyt as expired'
      - 'rejected glsoat-dKxPVHr4aUWaiWlLh4C5 as expired'
      - 'rejected glffct-UkqTKSfJsZkB8UmyZ8Ec as expired'
      - 'rejected glwt-j-HZH1LZKNg_xJT1bMkE as expired'
    counterexamples: ['glft-feed-reader']

  - id: gitlab-runner-registration-token
    description: Runner registration token.
    secret: token
    pattern: 'GR1348941[A-Za-z0-9_-]{20,}'
    reference: https://docs.gitlab.com/runner/register/
    examples: ['rejected GR13489417zgZ86ml5UQIH8qOVVQH as expired']
    counterexamples: ['runner=GR134894191yGmnvs']
