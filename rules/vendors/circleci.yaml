name: circleci
rules:
  - id: circleci-api-token
    description: Personal or project API token.
    secret: token
    pattern: 'CCI(?:PAT|PRJ)_[A-Za-z0-9]{20,}_[0-9a-f]{40,}'
    reference: https://circleci.com/changelog/new-format-for-api-access-tokens/
    examples:
      - 'rejected CCIPAT_SkNVBnGT0hf3xx3LG4fC4Q_05b3186c460870b38b2f7f32ff0efa44bffe0484 as expired'
      - 'rejected CCIPRJ_i32py7RKbTySvss4n2wSWN_865ffcb28cf1ec88fec2bc46596a2619b2d6e432 as expired'
    counterexamples: ['CCIPAT_ROTATION_DAYS']
