name: rancher
rules:
  - id: rancher-token
    description: API or kubeconfig token.
    secret: token
    pattern: '(?:token-[a-z0-9]{5}|kubeconfig-u(?:ser)?-[a-z0-9.-]{5,30}):[a-z0-9]{54}\b'
    reference: https://ranchermanager.docs.rancher.com/reference-guides/user-settings/api-keys
    examples:
      - 'rejected token-9da55:3593xnob0zt6i32j7q3xrn4kgkh4enn2b4j5g3mkbkais6ibnyew9p as expired'
      - 'rejected kubeconfig-user-hbl8ukqcur:kjq0tnbwo1iisfqzc3cvfa3iot2ozotg7b7klriib9dvvkk47cdn9d as expired'
    counterexamples: ['secret default-token-x7k2p:namespace']
