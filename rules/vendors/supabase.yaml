name: supabase
rules:
  - id: supabase-access-token
    description: Personal or OAuth access token.
    secret: token
    pattern: 'sbp_(?:oauth_|v0_)?[A-Za-z0-9]{40,}'
    reference: https://github.com/supabase/cli/blob/develop/internal/utils/access_token.go
    examples:
      - 'rejected sbp_08db23718641e906ffcf5de1e9d2b05ecf915d42 as expired'
      - 'rejected sbp_oauth_e72aeb7f2f0885b20dd9d31ef5b771f3a63d8376 as expired'
    counterexamples: ['sbp_project_reference']

  - id: supabase-secret-key
    description: Secret API key of a project.
    secret: key
    pattern: 'sb_secret_[A-Za-z0-9_-]{22}_[A-Za-z0-9_-]{8,}'
    reference: https://www.supabase.com/docs/guides/getting-started/api-keys
    examples: ['rejected sb_secret_dV7egcGSC6ZSfGHaLxRQgq_WvqXZ-2Y as expired']
    counterexamples:
      - 'sb_publishable_pW21HaE7na0zkrrL5trCLh_BnzbeNNu'
      - 'var.sb_secret_name'
