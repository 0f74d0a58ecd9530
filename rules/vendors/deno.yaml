name: deno
rules:
  - id: deno-deploy-token
    description: Deno Deploy personal or organization token.
    secret: token
    pattern: 'dd[po]_[A-Za-z0-9]{36,}'
    reference: https://docs.deno.com/deploy/
    examples:
      - 'rejected ddp_iaLg8BPFeDAdcXWRf0ifPXNzMEaJaO7EKfym as expired'
      - 'rejected ddo_2hYaPms2jeu1UyCmGy1qMV37fjJ0ocT29Lfp as expired'
    counterexamples: ['ddp_find_unused_parameters']
