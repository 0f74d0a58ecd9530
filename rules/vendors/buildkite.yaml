name: buildkite
rules:
  - id: buildkite-api-token
    description: API access token.
    secret: token
    pattern: 'bkua_(?:[A-Za-z0-9_-]{4,}\.[A-Za-z0-9_-]{30,}|[A-Za-z0-9_-]{40,})(?:\.[A-Za-z0-9_-]+)*'
    reference: https://github.com/buildkite/docs/blob/main/pages/platform/security/tokens.md
    examples: ['rejected bkua_6fe29e743fd4c18088c0f47a43642f6b6e725be3 as expired']
    counterexamples: ['var.bkua_token_name']

  - id: buildkite-agent-token
    description: Agent, agent session or job token.
    secret: token
    pattern: 'bk(?:aa|aj|ar|ct)_(?:[A-Za-z0-9_-]{4,}\.[A-Za-z0-9_-]{30,}|[A-Za-z0-9_-]{40,})(?:\.[A-Za-z0-9_-]+)*'
    reference: https://github.com/buildkite/docs/blob/main/pages/platform/security/tokens.md
    examples:
      - 'rejected bkct_ABLYvZCJ7shsIXKAH1sClW6g8dq5pR8o0ilL5iZxMBBIaTQ5uK9TwMExEgqkug3EuPO6uykAO as expired'
      - 'rejected bkaa_OpVZmSXN.whPHkIZTl0GXtadscY175eY46zz8U9XVrlIDrOQZGdQFCvEdmVEawzc3HseMWTaLk8 as expired'
      - 'rejected bkaj_eyJLLLmnKQEiiAYwdSVbbTfiiTM2dtTDD.eyJd4NxDPadF3rHZtYVlc4qLl7KbDQ84fjWzUrc7V2XmwwyiGndpV7HGKt8sqzT.f58vnP-A_nC1sfJfIGQ5Kt3VP1l6pwisJztcdn_q63L as expired'
    counterexamples: ['aws_s3_bucket.bkct_logs.arn']

  - id: buildkite-service-token
    description: Registry token, portal token or portal secret.
    secret: token
    pattern: 'bk(?:pt|pat|ps)_(?:[A-Za-z0-9_-]{4,}\.[A-Za-z0-9_-]{30,}|[A-Za-z0-9_-]{40,})(?:\.[A-Za-z0-9_-]+)*'
    reference: https://github.com/buildkite/docs/blob/main/pages/platform/security/tokens.md
    examples:
      - 'rejected bkpt_HC2oNSZNdj0dJFdknRx-ljhreRwuweFZIk0YUZc1jaaS2deDKNlEYldB4Hl8fk2lWRdcvmdBzRLJ8geG5tXxWZiLRKYahFd4if6M as expired'
      - 'rejected bkpat_4Ob2zOHTKfVAAJMjJVrmiMmxVMwjnlX4ucbQzsuXLnyV36d9Xki1p6 as expired'
      - 'rejected bkps_0WYRel89DrF6yg0JvPg8oyFBlbwOeSF3m0j2r8wmba2L4v6FRJfhXepQ8GOrCkQK as expired'
    counterexamples: ['bkps_retention_days']
