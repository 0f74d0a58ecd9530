name: adobe
rules:
  - id: adobe-client-secret
    description: OAuth client secret.
    secret: key
    pattern: 'p8e-[A-Za-z0-9_-]{32,}'
    reference: https://developer.adobe.com/developer-console/docs/guides/authentication/
    examples: ['rejected p8e-pGQ3qa_RDjbEnfs9YFB-QV-RtRekBI6T as expired']
    counterexamples: ['p8e-client-secret']
