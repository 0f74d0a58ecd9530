name: sendgrid
rules:
  - id: sendgrid-api-key
    description: API key.
    secret: key
    pattern: 'SG\.[A-Za-z0-9_-]{22}\.[A-Za-z0-9_-]{43,}'
    reference: https://www.twilio.com/docs/sendgrid/ui/account-and-settings/api-keys
    examples: ['rejected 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 as expired']
    counterexamples: ['aws_security_group.SG.id']
