name: brevo
rules:
  - id: brevo-key
    description: API or SMTP key.
    secret: key
    pattern: 'x(?:key|smtp)sib-[0-9a-f]{64}-[A-Za-z0-9]{16,}'
    reference: https://developers.brevo.com/docs/getting-started
    examples:
      - 'rejected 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 as expired'
      - 'rejected xsmtpsib-872c2be4cd2d06f13a790ad31e40a3cc3c396221df3813d48c821387d9749fc0-cROe4vB61LWqAo5h as expired'
    counterexamples: ['xkeysib-your-api-key']
