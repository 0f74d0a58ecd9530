name: dropbox
rules:
  - id: dropbox-access-token
    description: Short-lived access token.
    secret: token
    pattern: 'sl\.(?:u\.)?[A-Za-z0-9_-]{120,}'
    reference: https://developers.dropbox.com/oauth-guide
    examples:
      - 'rejected sl.BHHgvZZ6iM1xFwql-lF07aL1XEs7V5OaojH_J9FjCIBm-aqLhD3sF0iKaH83Vnxwy2F_RR_WCmTVB4Y1Oc0gVVhbQfiiOdYH3ekAowt7b8zZE2mlHJtjXa98-wEZbjth4Q90ECvO as expired'
      - 'rejected sl.u.AmcZG_dJP4N3NIZcxdh1xTGS1iJpEjofl9h9i95Zjc4T3mLwxM4WL-fz6aYF7mMW_QIEE4teRdWG_N78m6NdCdDBLtToTI6o_cCygtoMQrIRqunC7Zkp_QDyOzFxotVXGOQKQD-BU87V6S16zTIgtcX as expired'
    counterexamples: ['oci_core_security_list.sl.id']
