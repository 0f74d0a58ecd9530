name: vercel
rules:
  - id: vercel-token
    description: Personal, integration, app or AI Gateway token.
    secret: token
    pattern: 'vc[piark]_[A-Za-z0-9]{40,}'
    reference: https://vercel.com/docs/cli/tokens
    examples:
      - 'rejected vcp_Dvq9FpBQf3ZNhocVyfHxSzeX5eST0QErPhtL5Mq13vBgqAwj5DmoMJH8 as expired'
      - 'rejected vck_TZuW8utOhkyRxq9DJepiPuNJhpIQyC2zfT3CwzuVvJnt9WfT1VjZEnt1 as expired'
    counterexamples: ['aws_vpc.vcp_peering_connection']

  - id: vercel-blob-token
    description: Read-write token of a Blob store.
    secret: token
    pattern: 'vercel_blob_rw_[A-Za-z0-9]{12,}_[A-Za-z0-9]{24,}'
    reference: https://vercel.com/docs/vercel-blob
    examples: ['rejected vercel_blob_rw_NwGPxsbtShi5QwuO_eESkpAtmFKRCtjsukMdXYSn2N8P8tu as expired']
    counterexamples: ['var.vercel_blob_rw_token']

  - id: vercel-deploy-hook
    description: Path of a deploy hook.
    secret: webhook
    pattern: 'api\.vercel\.com/v1/integrations/deploy/([A-Za-z0-9_-]{20,}/[A-Za-z0-9]{8,})'
    reference: https://vercel.com/docs/deploy-hooks
    examples: ['posting to https://api.vercel.com/v1/integrations/deploy/prj_snVEQToEBhbGR0aZ14L3w4AvbmLQ/nqWP7VpcYu failed']
    counterexamples: ['https://api.vercel.com/v1/integrations/configurations']
