name: docker
rules:
  - id: docker-access-token
    description: Personal or organization access token.
    secret: token
    pattern: 'dckr_[po]at_[A-Za-z0-9_-]{27,}'
    reference: https://github.com/docker/docs
    examples:
      - 'rejected dckr_pat_Tms3-BJLfYHKdi_RHNPfA7MGDTK as expired'
      - 'rejected dckr_oat_t5EB4VYYqFT8Heq5uC9j4_Bz4tB3tIGs as expired'
    counterexamples: ['var.dckr_pat_secret_name']

  - id: docker-swarm-join-token
    description: Swarm join token.
    secret: token
    pattern: 'SWMTKN-[0-9]-(?:[0-9]-)?[a-z0-9]{40,}-[a-z0-9]{20,}'
    reference: https://github.com/docker/docs
    examples: ['rejected SWMTKN-1-a0j81azisgrap0zch1fxstk0nqut5ltc8jekr9ywshzxsuk1z4-x1rif2mq3q9zti0h8xqyun1rm as expired']
    counterexamples: ['SWMTKN-1-worker-token']

  - id: docker-swarm-unlock-key
    description: Swarm unlock key.
    secret: key
    pattern: 'SWMKEY-1-[A-Za-z0-9+/]{40,}'
    reference: https://github.com/moby/swarmkit/blob/master/manager/encryption/encryption.go
    examples: ['rejected SWMKEY-1-uQ7qIoUF8ZX2FI0XXj7MQ4xwWxLsXUROGwG79NXiGu1 as expired']
    counterexamples: ['SWMKEY-1-unlock-key']
