name: nuget
rules:
  - id: nuget-api-key
    description: API key.
    secret: key
    pattern: 'oy2[a-z0-9]{43}\b'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected oy2whuadazzulk4wbx7zs2mw2nhnzauga4zse3piizocuy as expired']
    counterexamples: ['pod web-oy2kq']
