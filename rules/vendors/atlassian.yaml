name: atlassian
rules:
  - id: atlassian-token
    description: API token of an account, or access token of an organization or repository.
    secret: token
    pattern: 'AT[AC]TT3[A-Za-z0-9_=-]{100,}'
    reference: https://support.atlassian.com/atlassian-account/docs/manage-api-tokens-for-your-atlassian-account/
    examples:
      - 'rejected ATATT3xFfGF0Fe95fHv1TXu69BRv_ZwPZ2DchkI-fqIXnBbsta8O2Lql8VdvLnQl94LZryYU_d6byTp-BmnNMOd7mZGMB0l_94WGShwH-C3Aa8AfRVM9Iez_j4ENozFG5hEt1wDxFzg8eLdoniUUDtNVZjPI3jATuNJNK8zaz59wyP4AnIbac1n=F7677809 as expired'
      - 'rejected ATCTT3xFfGN0-sRBT3wY7JuF2yknsQTbnNhxnkX23fhOaLq8_npWu_yGBQd10MXU46xlEhGlNyQcDJwNVNpN4yok7AmpYRtY95KDVw4PyBgE2Xg5vCfIUB_NT0Gj1oxmXVzMNN2jvcxi7pcVkKzIiQRH1ESwvsl3VBJc7HFIuOxBYfQaPxOCctT=960309B4 as expired'
    counterexamples: ['ATATT3xFfGF0...']
