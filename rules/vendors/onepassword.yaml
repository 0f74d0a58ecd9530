name: onepassword
rules:
  - id: onepassword-service-account-token
    description: Service account token.
    secret: token
    pattern: 'ops_eyJ[A-Za-z0-9+/_-]{100,}={0,2}'
    reference: https://developer.1password.com/docs/service-accounts/security
    examples: ['rejected ops_eyJAaFyK6OEu1YNt3gwowI78HkaEyX8JcDyWxoVeUPsJQ8nfHQr2lekOmLJgNuVjQPZYXkCr5U2bbTwHZSxnp6D1aszkystITn3cXoSr6287bGfSyfDe3MpalvZ4M2TqBq5BEWKquno6Jbs as expired']
    counterexamples: ['aws_iam_role.ops_engineer']

  - id: onepassword-secret-key
    description: Secret Key of an account.
    secret: key
    pattern: 'A3-[A-Z0-9]{6}-[A-Z0-9]{6}-?[A-Z0-9]{5}(?:-[A-Z0-9]{5}){3}\b'
    reference: https://support.1password.com/secret-key-security/
    examples: ['rejected A3-WM79XA-00VY19-UZCK3-INRZQ-RN6XX-HI47B as expired']
    counterexamples: ['machine type A3-HIGHGPU-8G']
