name: dynatrace
rules:
  - id: dynatrace-token
    description: API, platform or OAuth token. Its first two parts alone are a public id.
    secret: token
    pattern: 'dt0[a-z][0-9]{2}\.[A-Za-z0-9]{8,}\.[A-Za-z0-9]{64,}'
    reference: https://docs.dynatrace.com/docs/shortlink/api-authentication
    examples:
      - 'rejected dt0c01.IU64PZYYM3AH5OWMHU6TJZUK.2W7YVI6PVYHVYYZXZKSDGCAIFRMXQOUU6LHCFSJZ3QLOR74M6G2XV7BI4GVDEHSX as expired'
      - 'rejected dt0s02.JM62UVV7.LXKZ3QA7KTMOELE3YTWGB4BUMRKYBDEAMLRFVGHWRZXOH47XCPYLGYXUU6KL2PCS as expired'
    counterexamples: ['token id dt0c01.V4BT2ZMZ54ZVOXUUFQQQ6NSM']
