name: k3s
rules:
  - id: k3s-join-token
    description: Secure join token of K3s or RKE2.
    secret: token
    pattern: 'K10[0-9a-f]{64}::[A-Za-z0-9_.:+/=-]{7,}[A-Za-z0-9=]'
    reference: https://github.com/k3s-io/docs/blob/main/docs/cli/token.md
    examples:
      - 'rejected K105af8815616bccbf5cd2863ed696e8b5f90e1a88ddb01ff37f411cce8560beaeb::server:bdeef4d26095a26c116e3251c7402b15 as expired'
      - 'rejected K10e1f02fc5d0eb20a698d70afffd08ef9fa8c60042bf1f8e2de1a449e015f35b5e::nrm1su.p345t678w09e36yf as expired'
    counterexamples: ['CA hash K10fdbb7b4695a7fdd3242dfc9a5979be23097612f6f784f1bf5be06df6b7639551']
