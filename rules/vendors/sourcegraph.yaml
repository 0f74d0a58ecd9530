name: sourcegraph
rules:
  - id: sourcegraph-access-token
    description: Access token, with or without an instance id.
    secret: token
    pattern: 'sgp_(?:[A-Za-z0-9]{5,16}_)?[0-9A-Fa-f]{40,}'
    reference: https://github.com/sourcegraph/sourcegraph-public-snapshot/blob/main/doc/dev/security/secret_formats.md
    examples:
      - 'rejected sgp_55435e1219e53e39_396420b43989d5ee65b2b4efa786fcd5eb2407e0 as expired'
      - 'rejected sgp_24eea0b19b8fdaa3ea65b857e9ccf7cbcf4c5a6f as expired'
    counterexamples: ['aws_subnet.sgp_private_a']
