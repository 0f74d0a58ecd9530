name: pulumi
rules:
  - id: pulumi-access-token
    description: Pulumi Cloud access token.
    secret: token
    pattern: 'pul-[0-9a-f]{40,}'
    reference: https://pulumi.com/docs/pulumi-cloud/reference/personal-access-tokens
    examples: ['rejected pul-f37b384b18714fea91c8f3000d0af6e5c12531f3 as expired']
    counterexamples: ['pul-stack-production']
