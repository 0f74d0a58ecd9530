name: hosts
description: Private hosts, and customers' labels in the host names of public services.
vocabulary:
  public_domains: >-
    example example.com example.net example.org test invalid localhost localhost.localdomain in-addr.arpa ip6.arpa
    cluster.local kubernetes.default kubernetes.default.svc docker.internal google.internal
    ec2.internal compute.internal vsphere.local terraform.io opentofu.org hashicorp.com
    hashicorp.cloud vaultproject.io consul.io nomadproject.io packer.io vagrantup.com openbao.org
    gruntwork.io runatlantis.io spacelift.io env0.com scalr.com pulumi.com ansible.com infracost.io
    amazonaws.com amazonaws.com.cn amazon.com aws aws.dev awsstatic.com amazontrust.com
    cloudfront.net azure.com azure.net azure.cn azure.us windows.net microsoft.com
    microsoftonline.com microsoftonline.us usgovcloudapi.net chinacloudapi.cn aka.ms live.com
    office.com office365.com outlook.com hotmail.com msftauth.net azureedge.net
    powershellgallery.com visualstudio.com asp.net ado.net vb.net dot.net mcr.microsoft.com
    google.com googleapis.com gstatic.com googleusercontent.com googlesource.com gserviceaccount.com
    gmail.com gcr.io pkg.dev goog gke.io google oracle.com oraclecloud.com oraclevcn.com aliyun.com
    aliyuncs.com alibabacloud.com tencentcloudapi.com tencent.com myhuaweicloud.com huaweicloud.com
    ibm.com digitalocean.com digitaloceanspaces.com hetzner.cloud hetzner.com hetzner.de linode.com
    akamai.com vultr.com scaleway.com scw.cloud ovh.com ovh.net ovhcloud.com exoscale.com ionos.com
    upcloud.com civo.com equinix.com yandex.net yandex.cloud yandexcloud.net yandex.ru
    otc.t-systems.com stackit.cloud rackspace.com rackspacecloud.com openstack.org opendev.org
    cloudflare.com cloudflare.net fastly.com heroku.com fly.io vercel.com netlify.com render.com
    vmware.com broadcom.com proxmox.com nutanix.com cisco.com fortinet.com paloaltonetworks.com
    f5.com citrix.com netapp.com dell.com hpe.com apple.com icloud.com yahoo.com proton.me
    protonmail.com github.com githubusercontent.com ghcr.io gitlab.com bitbucket.org codeberg.org
    gitea.com gitea.io sr.ht sourceforge.net git-scm.com atlassian.com circleci.com travis-ci.com
    travis-ci.org buildkite.com jenkins.io jfrog.com sonatype.com sonatype.org sonarcloud.io snyk.io
    codecov.io harness.io octopus.com docker.io docker.com quay.io k8s.io x-k8s.io kubernetes.io
    helm.sh istio.io cert-manager.io jetstack.io argoproj.io fluxcd.io cilium.io coreos.com etcd.io
    cncf.io containerd.io opencontainers.org rancher.com rancher.io cattle.io k3s.io openshift.io
    openshift.com crossplane.io upbound.io external-secrets.io karpenter.sh traefik.io linkerd.io
    knative.dev tekton.dev talos.dev bitnami.com min.io envoyproxy.io projectcalico.org sigstore.dev
    golang.org go.dev gopkg.in uber.org opencensus.io opentelemetry.io grpc.io honnef.co mvdan.cc
    gotest.tools gocloud.dev filippo.io python.org pypa.io nodejs.org yarnpkg.com rust-lang.org
    rubygems.org ruby-lang.org nuget.org maven.org apache.org gradle.org java.com openjdk.org
    php.net spring.io readthedocs.io jquery.com socket.io ubuntu.com canonical.com launchpad.net
    snapcraft.io centos.org fedoraproject.org redhat.com redhat.io rockylinux.org
    almalinux.org alpinelinux.org archlinux.org suse.com opensuse.org kernel.org gnu.org
    freedesktop.org openssl.org openssh.com libssh.org curl.se haxx.se ntp.org brew.sh
    chocolatey.org nginx.org nginx.com postgresql.org mysql.com mariadb.org redis.io rabbitmq.com
    keycloak.org cloud-init.io w3.org xmlsoap.org ietf.org rfc-editor.org iana.org oasis-open.org
    json-schema.org schema.org openid.net purl.org dmtf.org semver.org yaml.org mozilla.org
    wikipedia.org stackoverflow.com letsencrypt.org lencr.org digicert.com sectigo.com
    globalsign.com godaddy.com namecheap.com gandi.net dnsimple.com nsone.net ifconfig.me
    ifconfig.co icanhazip.com ipify.org ipinfo.io datadoghq.com datadoghq.eu ddog-gov.com
    newrelic.com grafana.com grafana.net prometheus.io pagerduty.com opsgenie.com sentry.io
    splunk.com signalfx.com sumologic.com honeycomb.io dynatrace.com elastic.co api.elastic-cloud.com
    sysdig.com uptimerobot.com statuspage.io pingdom.com checklyhq.com betterstack.com
    launchdarkly.com slack.com discord.com discordapp.com telegram.org twilio.com sendgrid.com
    sendgrid.net mailgun.net mailgun.com mailchimp.com postmarkapp.com stripe.com paypal.com
    shopify.com salesforce.com zoom.us notion.com okta.com auth0.com onelogin.com pingidentity.com
    pingone.com jumpcloud.com 1password.com bitwarden.com doppler.com infisical.com akeyless.io
    cyberark.com tailscale.com zerotier.com twingate.com zscaler.com mongodb.com mongodb.org
    snowflake.com databricks.com confluent.io confluent.cloud aiven.io cockroachlabs.com
    cockroachlabs.cloud planetscale.com neon.tech supabase.com redislabs.com upstash.com
    clickhouse.com clickhouse.cloud fivetran.com getdbt.com airbyte.com openai.com anthropic.com
    huggingface.co
  public_names: >-
    prismacloud bridgecrew aquasecurity sonarsource
    amazon google microsoft apple yahoo debian npmjs pypi pythonhosted anaconda crates goharbor
    artifacthub bitnami jetbrains nvidia intel amd ibm sap adobe longhorn minio openebs ceph kyverno
    keda metallb kubevirt kubeflow velero thanos jaegertracing fluentd fluentbit influxdata
    timescale percona cloudnative-pg strimzi nats konghq haproxy caddyserver openvpn wireguard
    netbird goteleport goauthentik zitadel dexidp freeipa samba mikrotik ubnt juniper arista sophos
    infoblox opnsense pfsense netgate netbox netboxlabs zabbix nagios icinga splunkcloud logz
    coralogix rollbar bugsnag statuscake opslevel rootly firehydrant squadcast lacework crowdstrike
    aquasec trivy checkov tenable qualys puppet puppetlabs saltproject saltstack nixos gentoo
    freebsd openbsd flatcar k0sproject siderolabs portainer podman buildah kaniko woodpecker-ci
    concourse-ci codefresh semaphoreci bitrise dockerhub sourcegraph swagger postman gravatar
    twitter facebook linkedin youtube reddit cloudsmith packagecloud nodesource jsdelivr unpkg
    bootstrapcdn rockylinux alpinelinux openssl sqlite neo4j couchbase datastax scylladb opensearch
    meilisearch algolia vercel-dns akamaiapis akamaized edgekey zerossl sslmate venafi cloudamqp
    porkbun desec cloudns
  host_endings: >-
    com net org io edu gov mil biz co eu uk de fr nl ch at se dk fi be es pt cz sk hu ro bg gr ie lt
    lv ee lu ru ua tr il ca us mx br ar cl au nz jp kr cn tw hk sg vn th za ke ng ae no it in pl
    uz kz lk dz zm zw
    studio online shop agency digital solutions consulting academy energy finance ventures club
    cloud dev tech xyz ai aws is si hr my ph pk sa qa ma eg gh tz ug pe uy local internal corp lan intranet intra localdomain home consul arpa
  file_endings: tf sh py rs md go js ts rb pl pm cc cs java zip ps so mk ml cr sc am ac in
  hostless_schemes: >-
    file unix npipe s3 s3a s3n gs gcs oss cos az abfs abfss wasb wasbs op secret secrets vault env
    data otpauth docker containerd cri-o aws azure gce api app urn local fd
  code_roots: >-
    var local module data each self count path terraform tofu provider this java javax jakarta sun
    system http rpc spec metadata config settings values os sys
rules:
  - id: private-host
    description: Any host that belongs to no public service.
    identity: host
    shape: host
    examples: ['dial db1.corp.acme.com:5432', 'https://wiki.acme.engineering/x', 'ssh ann@build-07', 'thin:@//ora1.acme.hu:1521/x', 'https://nas1.home.arpa/']
    counterexamples: ['aws_vpc.app', 'main.tf:12', 'https://registry.terraform.io/v1', 'var.net.local']
  - id: organisation
    description: The name that a private domain is registered under, wherever it stands.
    identity: name
    shape: organisation
    examples: ['https://git.bluefinch.io and bluefinch-state']
  - id: host-field
    identity: host
    field: [host, '*_hostname', '*_host', '*computer_name', computer_name.name, machine_name, node_name, server_name, fqdn,
            server, data_source, '*domain_name', '*dns_name', domain, realm, '*_realm', common_name, cn, workstation, machine, target_node, device, device_name]
    except: ['*user_domain_name', '*project_domain_name']
    pattern: '^[A-Za-z0-9][A-Za-z0-9.-]*(?:[:,/.][^ ]*)?$'
    unless: '^(?i:(?:eth|ens|enp|sd|xvd|vd|nvme|vmbr|cuda|cpu)[a-z0-9]*|nginx|apache|amazons3|awselb|envoy|cloudflare|gws|esf|kestrel|gunicorn|uvicorn|werkzeug|jetty|openresty|caddy|microsoft-.*|windows-azure-.*|basehttp|simplehttp|istio-envoy|akamai.*|pve-api-daemon|uploadserver|google|minio|cowboy|gfe|scaffolding)$'
    examples: ['hostname: build-07', 'Server=sql07,1433;Database=x']
    counterexamples: ['Host: localhost:8200', 'Server: nginx', 'host = var.db_host']
  - id: host-in-sentence
    identity: host
    prefix: '(?:dial tcp: lookup |[Cc]ould not resolve host(?:name)?:? |Connect(?:ed|ing) to |host name |node name |[Hh]ostname (?:is |to )?|[Rr]unning on |Permanently added |Marking the node )'
    examples: ['dial tcp: lookup pgmain01 on 127.0.0.53:53']
    counterexamples: ['Connecting to remote host']
  - id: netrc-host
    identity: host
    pattern: 'machine ([A-Za-z0-9.-]+) (?:login|password) '
    examples: ['machine code.acme.health login ann']
  - id: share-host
    description: The server in the path of a Windows share.
    identity: host
    pattern: '(?:net use (?:[A-Za-z*]:? )?|-(?:Root|RemotePath|Path|Destination) ["'']?)\\{2,}([A-Za-z][A-Za-z0-9-]+)\\'
    unless_ordinary: true
    examples: ['net use z: \\fs-ham02\it']
  - id: ansible-host
    identity: host
    pattern: '(?:fatal|failed|changed|skipping|ok|unreachable): \[([A-Za-z][A-Za-z0-9.-]+)[\] ]'
    examples: ['changed: [web-03]']
    counterexamples: ['ok: [localhost]']
  - id: registry-host
    description: A dotted name before the path of an image is a host, whatever its ending.
    identity: host
    field: [image, '*_image', '*image_name', '*image_uri']
    pattern: '^([a-z0-9-]+(?:\.[a-z0-9-]+)+)(?::[0-9]+)?/'
    examples: ['image = "harbor.quokka.cc/mailer:4.18.2"']
    counterexamples: ['image: ghcr.io/opentofu/opentofu:1.9', 'image: k8s.gcr.io/pause']
  - id: node-in-path
    identity: host
    pattern: '/nodes/([a-z][a-z0-9]*(?:-[a-z0-9]+)+|[a-z]+[0-9]+)[/ "?]'
    examples: ['GET /api2/json/nodes/pve-02/qemu']
  - id: host-flag
    identity: host
    flag: [-h, -H, -S]
    command: [mysql, mysqldump, mysqladmin, mariadb, psql, pg_dump, pg_restore, pg_isready, redis-cli, sqlcmd]
    examples: ['psql -h pgmain01 -l']
  - id: directory-domain
    description: A domain as a directory spells it.
    identity: name
    pattern: '[, "''=(](?i:dc=)([A-Za-z0-9-]{4,})'
    unless: '^(?i:corp|local|internal|home|intra|intranet|domain|cloud|lan)$'
    examples: ['ou=people,dc=bluefinch,dc=com']
    counterexamples: ['ou=people,dc=example,dc=com']
  - id: bucket-host
    identity: bucket
    host: [s3.amazonaws.com, s3.*.amazonaws.com, s3.*.*.amazonaws.com, s3-*.amazonaws.com, s3-*.*.amazonaws.com,
           storage.googleapis.com, '*.digitaloceanspaces.com', oss-*.aliyuncs.com, cos.*.myqcloud.com,
           obs.*.myhuaweicloud.com, s3.*.scw.cloud, '*.linodeobjects.com', storage.yandexcloud.net,
           s3.*.backblazeb2.com, s3.*.wasabisys.com, '*.your-objectstorage.com']
    examples: ['https://bluefinch-state.s3.eu-west-1.amazonaws.com/x']
    counterexamples: ['https://s3.eu-west-1.amazonaws.com/']
  - id: account-host
    identity: account
    host: [dkr.ecr.*.amazonaws.com, signin.aws.amazon.com, awsapps.com, auth.*.amazoncognito.com, '*.core.windows.net',
           '*.core.usgovcloudapi.net', onmicrosoft.com, visualstudio.com, sharepoint.com, b2clogin.com, webhook.office.com,
           iam.gserviceaccount.com, appspot.com, firebaseio.com, firebaseapp.com, svc.id.goog, r2.cloudflarestorage.com,
           cloudflareaccess.com, okta.com, oktapreview.com, okta-emea.com, auth0.com, eu.auth0.com, us.auth0.com, au.auth0.com,
           onelogin.com, atlassian.net, jfrog.io, snowflakecomputing.com, cloud.databricks.com, gcp.databricks.com,
           azuredatabricks.net, grafana.net, service-now.com, zendesk.com, my.salesforce.com, myshopify.com, slack.com,
           pagerduty.com, live.dynatrace.com, splunkcloud.com, ingest.sentry.io, ingest.*.sentry.io, scalr.io, app.spacelift.io,
           1password.com, ts.net, instana.io, github.io, gitlab.io, ghe.com,
           twingate.com, zoom.us, statuspage.io, sentry.io, app.opsgenie.com, lacework.net, zitadel.cloud, semaphoreci.com, algolia.net]
    unless: '^(?:hooks|events|identity|developer|help|support|login|marketplace|files|my|us|de|eu|prometheus.*|kubernetes.*|logs-prod.*|aws|grafana|hashicorp)$'
    examples: ['https://stbluefinch01.blob.core.windows.net/state', 'https://bluefinch.okta.com/api']
    counterexamples: ['https://hooks.slack.com/', 'https://api.pagerduty.com/']
  - id: resource-host
    identity: name
    host: ['*.rds.amazonaws.com', cache.amazonaws.com, '*.elb.amazonaws.com', elb.*.amazonaws.com, '*.eks.amazonaws.com',
           execute-api.*.amazonaws.com, '*.es.amazonaws.com', '*.redshift.amazonaws.com', '*.docdb.amazonaws.com',
           kafka.*.amazonaws.com, mq.*.amazonaws.com, efs.*.amazonaws.com, '*.vpce.amazonaws.com', lambda-url.*.on.aws,
           cloudfront.net, elasticbeanstalk.com, amplifyapp.com, awsapprunner.com,
           vault.azure.net, database.windows.net, '*.database.azure.com', servicebus.windows.net, cache.windows.net,
           search.windows.net, documents.azure.com, '*.cosmos.azure.com', azurecr.io, azurewebsites.net, scm.azurewebsites.net,
           '*.azmk8s.io', '*.cloudapp.azure.com', cloudapp.net, azurecontainerapps.io, azurecontainer.io, azure-api.net,
           azure-devices.net, azconfig.io, azurefd.net, azureedge.net, azurestaticapps.net, azuresynapse.net,
           trafficmanager.net, openai.azure.com, cognitiveservices.azure.com, run.app, cloudfunctions.net, web.app,
           '*.oraclevcn.com', rds.aliyuncs.com, '*.ondigitalocean.com', ondigitalocean.app, herokuapp.com, vercel.app,
           netlify.app, fly.dev, onrender.com, workers.dev, pages.dev, mongodb.net, aivencloud.com, '*.*.confluent.cloud',
           '*.*.cockroachlabs.cloud', supabase.co, '*.*.neon.tech', upstash.io, cloud.redislabs.com, '*.*.clickhouse.cloud',
           cloud.es.io, '*.elastic-cloud.com', found.io, rmq.cloudamqp.com, '*.hashicorp.cloud', nip.io, sslip.io, ngrok.io, ngrok-free.app, duckdns.org]
    unless: '^(?:privatelink|oidc)$'
    examples: ['orders.c9k2xq7vmw4e.eu-west-1.rds.amazonaws.com:5432', 'https://kv-bluefinch.vault.azure.net/']
    counterexamples: ['https://rds.eu-west-1.amazonaws.com/', 'https://vault.azure.net/.default']
