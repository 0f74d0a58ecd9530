name: matrix
rules:
  - id: matrix-token
    description: Access or refresh token issued by Synapse.
    secret: token
    pattern: 'sy[tr]_[A-Za-z0-9]{2,}_[A-Za-z0-9]{20}_[A-Za-z0-9]{6,}'
    reference: https://github.com/element-hq/synapse
    examples:
      - 'rejected syt_VGHS72xx_cxMvlWDSmmJjirzLXvKS_boyeXw as expired'
      - 'rejected syr_LSp5RaVu_ssaLYtqfPbOubLPyioFh_QPld69 as expired'
    counterexamples: ['syt_homeserver_base_url']
