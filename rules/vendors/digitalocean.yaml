name: digitalocean
rules:
  - id: digitalocean-token
    description: Personal access, OAuth access or refresh token.
    secret: token
    pattern: 'do[por]_v1_[0-9a-f]{64,}'
    reference: https://docs.digitalocean.com/reference/api/oauth
    examples:
      - 'rejected dop_v1_83a8bc6d178880256d1c345e0b4e897eaa042f9069cf4c2ac1ad6875a8c5f13b as expired'
      - 'rejected doo_v1_13033c889c5e28511b638a59203af773c38b7b4722888d4c4309ca86c159a122 as expired'
      - 'rejected dor_v1_7b4117465eb8a2bed1a28386256da268e95d69b9bd7f3e7fb19670655685e06e as expired'
    counterexamples: ['dop_v1_your_token_here']

  - id: digitalocean-spaces-key-id
    description: Spaces access key id.
    secret: access-key-id
    pattern: '(?:DO00|DO80)[A-Z0-9]{16}\b'
    reference: https://docs.digitalocean.com/products/spaces/how-to/manage-access/
    examples:
      - 'rejected DO00Y9RBFCI77LA25XBE as expired'
      - 'rejected DO80I5YJVB18A520NWKR as expired'
    counterexamples: ['order DO0012345']
