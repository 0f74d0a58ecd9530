name: postman
rules:
  - id: postman-api-key
    description: API key.
    secret: key
    pattern: 'PMAK-[0-9a-f]{24}-[0-9a-f]{34,}'
    reference: https://learning.postman.com/docs/developer/postman-api/authentication/
    examples: ['rejected PMAK-e0ea576d6ab011f48577f6ce-76372c426ec196911976f49105946f01e0 as expired']
    counterexamples: ['PMAK-your-api-key']

  - id: postman-collection-key
    description: Collection access key.
    secret: key
    pattern: 'PMAT-[A-Z0-9]{26,}'
    reference: https://learning.postman.com/docs/developer/postman-api/authentication/
    examples: ['rejected PMAT-01RDSXF43QD49DVA46WR8KQT3H as expired']
    counterexamples: ['ticket PMAT-2041']
