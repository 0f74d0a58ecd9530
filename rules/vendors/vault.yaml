name: vault
rules:
  - id: vault-service-token
    description: Service or root token, with its namespace id if it has one.
    secret: token
    pattern: 'hvs\.(?:CAE[A-Za-z0-9_-]{40,}|[A-Za-z0-9]{24}[A-Za-z0-9_-]*)(?:\.[A-Za-z0-9]{5}\b)?'
    reference: https://github.com/hashicorp/vault/blob/main/sdk/helper/consts/token_consts.go
    examples:
      - 'rejected hvs.CAESIK5T-ZO_JztOycU58n52euRIQAxtU63gYGUoTmjbAJHzUiFxJzFu7oa053dngM46OwTOvTLpx7vXD14c0wCtnTdCs4z as expired'
      - 'rejected hvs.O96t1McJYOgEVH9ntMxVhEHe as expired'
      - 'rejected hvs.PTmTlYZWuZUqpbSDKAYwJ3dP.9TuV5 as expired'
    counterexamples: ['data.hvs.application_secret_rotation_name']

  - id: vault-batch-token
    description: Batch token.
    secret: token
    pattern: 'hvb\.(?:AAAA[A-Za-z0-9_-]{40,}|[A-Za-z0-9]{24}[A-Za-z0-9_-]*)(?:\.[A-Za-z0-9]{5}\b)?'
    reference: https://github.com/hashicorp/vault/blob/main/sdk/helper/consts/token_consts.go
    examples: ['rejected hvb.AAAAAQtIIGNT7Owho8ZZgkdNGz5TlYXUSQ6IAhtuZL5-yaFhpP9aUgmpYZxKcp_rxLw8zGcX8_RNRGNPz_sS49MpPgMpiI0IwHorkgwsFLqMgq4LQizF3tXzfHbCh96Obez-lF as expired']
    counterexamples: ['batch tokens start with hvb.']

  - id: vault-recovery-token
    description: Recovery token.
    secret: token
    pattern: 'hvr\.[A-Za-z0-9]{24}[A-Za-z0-9_-]*'
    reference: https://github.com/hashicorp/vault/blob/main/sdk/helper/consts/token_consts.go
    examples: ['rejected hvr.466mNdy1SlXDdrOZhq5CFR7Z as expired']
    counterexamples: ['module.hvr.replication_agent_instance_profile']

  - id: vault-legacy-batch-token
    description: Batch token from before Vault 1.10.
    secret: token
    pattern: 'b\.AAAAAQ[A-Za-z0-9_-]{60,}'
    reference: https://github.com/hashicorp/vault/blob/main/sdk/helper/consts/token_consts.go
    examples: ['rejected b.AAAAAQVd2yCSG-FgFyGvGWrlpcSnUJmuWdusKoKTAopCfiWaG2TP-0ccFqtZEZbXO_NW94axh3JMc1qsB4oJ_uNFD1nppU-9DM4MlMQ2R93JLc3_t276dInlT7Qt3s as expired']
    counterexamples: ['b.AAAAQuery']
