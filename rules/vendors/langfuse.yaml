name: langfuse
rules:
  - id: langfuse-secret-key
    description: Secret key.
    secret: key
    pattern: 'sk-lf-[0-9a-f]{8}-[0-9a-f-]{27,}'
    reference: https://langfuse.com/docs/api
    examples: ['rejected sk-lf-55aac534-e065-493c-be4c-9a3340e0296d as expired']
    counterexamples: ['pk-lf-a27be1e7-f9f2-4ee7-92a4-158843994834']
