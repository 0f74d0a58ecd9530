name: doppler
rules:
  - id: doppler-token
    description: CLI, personal, service account, SCIM or audit token.
    secret: token
    pattern: 'dp\.(?:ct|pt|sa|said|scim|audit)\.[A-Za-z0-9]{40,}'
    reference: https://docs.doppler.com/docs/Auth-token-formats
    examples:
      - 'rejected dp.pt.4wmvyf4ltHLfYg9CdKwQZlB1aAkrTzpjXkXlMIv6QH9 as expired'
      - 'rejected dp.sa.fawQ3OGaDhNAI5ywELYlbkbN7HZbiCc727OMHCAzcr4 as expired'
      - 'rejected dp.audit.kxztbG1DZQg5gGeyQmZ3Dx6wcSGuuaMm9oyAMA2DaIO as expired'
    counterexamples: ['dp.sa.email']

  - id: doppler-service-token
    description: Service token, with or without its config name.
    secret: token
    pattern: 'dp\.st\.(?:[a-z0-9_-]+\.)?[A-Za-z0-9]{40,}'
    reference: https://docs.doppler.com/docs/Auth-token-formats
    examples:
      - 'rejected dp.st.prd.1MS3WtQIENWENmZMDBOKtcqvWKSed3alProddQocO2p as expired'
      - 'rejected dp.st.Zwpb08SMdVQS4zh8A0W178MA6sweXwptIOplfiGZZ3l as expired'
    counterexamples: ['dp.st.prd.token']
