name: airtable
rules:
  - id: airtable-personal-token
    description: Personal access token.
    secret: token
    pattern: 'pat[A-Za-z0-9]{14}\.[0-9a-f]{64,}'
    reference: https://airtable.com/developers/web/guides/personal-access-tokens
    examples: ['rejected patui6hSxCYBr3QwO.07c11e2643dbfcd37bd354a70497c4fae16da96e96576d2bfb77ca6a28ad9a0e as expired']
    counterexamples: ['patchBaselineRule.id']
