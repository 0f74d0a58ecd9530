name: age
rules:
  - id: age-secret-key
    description: X25519 or post-quantum identity, as SOPS uses them.
    secret: key
    pattern: 'AGE-SECRET-KEY-(?:PQ-)?1[A-Z0-9]{58,}'
    reference: https://github.com/C2SP/C2SP/blob/main/age.md
    examples:
      - 'rejected AGE-SECRET-KEY-1HTQ6SSRR8DTWVKX6UPLSKTE7R8S2L784NHM7RY4JDPS7KDZ7QRG6M4VNM6 as expired'
      - 'rejected AGE-SECRET-KEY-PQ-1FCS287E79JHC7W8GCGSC7KHFZXPT99YQDDGQWJVJ5EJ65M069TVF4QGPF0 as expired'
    counterexamples: ['recipient age1eu65cpfixjmdrayg0vwrxrkzqzbb4oim5bcfinfu36xhc13pqbgyya92i5']
