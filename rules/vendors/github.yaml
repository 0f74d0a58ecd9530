name: github
rules:
  - id: github-personal-token
    description: Classic personal access token.
    secret: token
    pattern: 'ghp_[A-Za-z0-9]{36,}'
    reference: https://github.blog/changelog/2021-03-31-authentication-token-format-updates-are-generally-available
    examples: ['rejected ghp_LRxzmgVUIvdARLdb13ObYJUTWOsznePFzVzx as expired']
    counterexamples: ['ghp_pages_deploy_branch']

  - id: github-oauth-token
    description: OAuth access token.
    secret: token
    pattern: 'gho_[A-Za-z0-9]{36,}'
    reference: https://github.blog/changelog/2021-03-31-authentication-token-format-updates-are-generally-available
    examples: ['rejected gho_4BkpzOvHRYrzWKnUlOXvCYamb42KCtlNS5Uc as expired']
    counterexamples: ['gho_************************************']

  - id: github-app-user-token
    description: User access token of a GitHub App.
    secret: token
    pattern: 'ghu_[A-Za-z0-9]{36,}'
    reference: https://github.blog/changelog/2021-03-31-authentication-token-format-updates-are-generally-available
    examples: ['rejected ghu_slPlw5RW5S0skagneQkcyvpWDVhpjk2ow8Ev as expired']
    counterexamples: ['ghu_team_membership']

  - id: github-refresh-token
    description: Refresh token of a GitHub App.
    secret: token
    pattern: 'ghr_[A-Za-z0-9]{36,}'
    reference: https://github.blog/changelog/2021-03-31-authentication-token-format-updates-are-generally-available
    examples: ['rejected ghr_yp4YT7cDIZk19K9WvCo263MctcPUlwkrfCOd7vmvd2DfwDGlRHE4bKF1c4bl60UNJmkUXUeXZ0LR as expired']
    counterexamples: ['module.ghr_runner_scale_set']

  - id: github-installation-token
    description: Installation token, such as GITHUB_TOKEN in Actions, in the opaque or the stateless form.
    secret: token
    pattern: 'ghs_(?:[A-Za-z0-9]+_eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+|[A-Za-z0-9]{36,})'
    reference: https://github.blog/changelog/2026-05-15-github-app-installation-tokens-per-request-override-header/
    examples:
      - 'rejected ghs_HCQHMhM65W0ZsvhxsvRjhiatzKK6IxKZQ2Hy as expired'
      - 'rejected ghs_1639331_eyJvs8CI5gnhi75pV16t4bL_4fLRX86dhnY-.eyJr8jCVAAhlG67Mamg9gm9iihsTdLeKgNdjPVnbX2wgBo7lO4qlszmEZOskRZjuoMYR3sjIv43nPoHGRzR.71gy0qhe4ZsunKmNznUz33QR2elxi1HcRKrP2Qq3fYg62LAlXutODHHlNdzvGdcnnw-7_X8JzkTHUcu_P7jiP6 as expired'
    counterexamples: ['ghs_2024_hazard_statements']

  - id: github-fine-grained-token
    description: Fine-grained personal access token.
    secret: token
    pattern: 'github_pat_[A-Za-z0-9]{22}_?[A-Za-z0-9_]{40,}'
    reference: https://docs.github.com/en/authentication/keeping-your-account-and-data-secure/about-authentication-to-github
    examples: ['rejected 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 as expired']
    counterexamples: ['var.github_pat_for_the_module_registry']
