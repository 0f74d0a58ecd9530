name: netlify
rules:
  - id: netlify-token
    description: Personal, CLI, OAuth, app or build token.
    secret: token
    pattern: 'nf[pcoub]_[A-Za-z0-9]{36,}'
    reference: https://docs.netlify.com/api/get-started/
    examples:
      - 'rejected nfp_Fd7qG2CGPy0uqyVSsdgGOU82bRAYhnlZFAWi as expired'
      - 'rejected nfc_pZswUub0S8nxlgV93n18Pu7zA1RQrsmAll7k as expired'
    counterexamples: ['nfc_reader_enabled']

  - id: netlify-build-hook
    description: Id of a build hook, which is all it takes to start a build.
    secret: webhook
    pattern: 'api\.netlify\.com/build_hooks/([0-9a-f]{24,})'
    reference: https://docs.netlify.com/configure-builds/build-hooks/
    examples: ['posting to https://api.netlify.com/build_hooks/cb23aa7ca3144fdeb45fc434 failed']
    counterexamples: ['https://api.netlify.com/build_hooks/${var.hook}']
