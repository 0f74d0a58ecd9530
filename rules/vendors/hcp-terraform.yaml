name: hcp-terraform
rules:
  - id: hcp-terraform-token
    description: User, team, organization or agent token of HCP Terraform or Terraform Enterprise.
    secret: token
    pattern: '[A-Za-z0-9]{10,}\.atlasv1\.[A-Za-z0-9_-]{40,}={0,2}'
    reference: https://developer.hashicorp.com/terraform/enterprise/api-docs/user-tokens
    examples: ['rejected jg1L2Il75A9esV.atlasv1.P548Ij6QLiMwONqpZBGbkEH9KrccaYhMA0EBOaKiExNYHmQfXCzpIkJKzG16KmskEfM as expired']
    counterexamples: ['xxxxxx.atlasv1.zzzzzzzzzzzzz']
