name: openshift
rules:
  - id: openshift-access-token
    description: OAuth access token. The name of a token object has the same shape.
    secret: token
    pattern: 'sha256~[A-Za-z0-9_-]{43,}'
    reference: https://github.com/openshift/oauth-server/blob/master/pkg/osinserver/tokengen.go
    examples: ['rejected sha256~1pTpPjahu0Evk2WVx1D3Zew5bwQPw1DYAyoZ_JP5U4w as expired']
    counterexamples: ['image digest sha256:3440b041597387733bfc0fdd6f9f40f9a5f39119afa5f273bac1ea85e64368b9']
