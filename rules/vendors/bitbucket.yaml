name: bitbucket
rules:
  - id: bitbucket-app-password
    description: Bitbucket Cloud app password.
    secret: password
    pattern: 'ATBB[A-Za-z0-9]{28,}'
    reference: https://support.atlassian.com/bitbucket-cloud/docs/app-passwords/
    examples: ['rejected ATBBPToD4qiG6lOrdBo5TyuNWOSU4FF0E54B as expired']
    counterexamples: ['ATBB_APP_PASSWORD']

  - id: bitbucket-data-center-token
    description: HTTP access token of Bitbucket Data Center.
    secret: token
    pattern: 'BBDC-[A-Za-z0-9+/]{40,}={0,2}'
    reference: https://confluence.atlassian.com/bitbucketserver/http-access-tokens-939515499.html
    examples: ['rejected BBDC-uqVv5tG6yf33/PgN4qEsgwa5vSVaCixn7llePuYWQ+vG as expired']
    counterexamples: ['issue BBDC-1042']
