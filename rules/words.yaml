name: words
description: Words that identify nobody.
vocabulary:
  stock_names: >-
    tfc-agent admin-cli libvirt jdbc doadmin avnadmin rdsadmin sysadmin superuser
    root admin administrator administrators ubuntu debian centos fedora core ec2-user azureuser
    adminuser cloud-user opc vagrant runner runneradmin user users username test tester guest nobody
    daemon default public shared system local localhost localdomain www www-data api app apps docs
    status static cdn git hg svn terraform tofu opentofu atlantis packer ansible jenkins gitlab
    gitlab-runner github github-actions circleci travis buildkite buildkite-agent vsts vscode
    codespace linuxbrew docker node nonroot postgres mysql sa oracle redis elastic mongo vault
    consul nomad kubernetes kubernetes-admin kubelet master anonymous unknown none all any self me
    current operator owner member reader viewer editor contributor deploy deployer ci bot service
    services svc noreply no-reply postmaster webmaster hostmaster abuse oauth oauth2 token
    x-access-token x-token-auth gitlab-ci-token x-oauth-basic __token__ _json_key oauth2accesstoken
    apikey pat aws amazon google microsoft azure hashicorp example sample demo foo bar my your name
    main dev prod production staging stage sandbox server client host worker agent build builder web
    db database internal private external primary secondary global standard basic plugin provider
    backend frontend proxy registry containeradministrator containeruser true false null
  # The words that are frequent in cloud APIs' and libraries' documentation, and those of the
  # trade. Endings such as -s, -ed and -ing are understood.
  common_words: >-
    abc ability able abort about above absence absent absolute abstract abstraction accept
    acceptable acceptance access accessible accidental accidentally accompanying according
    accordingly account accounting accumulate accuracy accurate accurately achieve acknowledge acl
    acm across act action activate activation active actively activities activity actor actual
    actually ad adapt add addition additional additionally addr address adheres adjacent adjust
    adjustment admin administration administrative administrator admins advance advantage af affect
    after afterwards again against age agent aggregate aggregation ago agree agreement ahead aks
    alarm alb alert algorithm alias align alignment alive all allocate allocation allow allowable
    almost alone along alongside alpha alphabetical alphanumeric alpine already also alter alternate
    alternative although always am amazon ambiguous amd among amount amp an analyses analysis
    analytics analyze anchor and angle annotated annotation anomalies anomaly anonymous another
    ansible answer any anymore anyone anything anyway anywhere ap apache apart api app appear append
    appliance applicable application applied applies apply approach appropriate appropriately
    approval approve approximate approximately approximation arbitrarily arbitrary arch architecture
    archive are area aren arg args argument arithmetic arm arn around array arrive artifact as
    ascending asia ask aspect assertion assess assessment asset assign assignment assistant
    associate association assume assumption asterisk asymmetric async asynchronous asynchronously at
    atomic attach attachment attack attempt attention attribute audience audio audit australia auth
    authenticate authentication author authority authorization authorize auto automate automatic
    automatically automation autoscaling auxiliary availability available average avoid await aware
    away aws axes axis azure azuread azurerm back backend background backoff backslash backup
    backward bad balance bandwidth bar bare base baseline basic basis bastion batch be bearer became
    because become bedrock been before began begin beginning behalf behave behavior behaviour behind
    being believe belong below benchmark benefit besides best beta better between beyond big bigger
    bill billable billing bin binary bind bit bitbucket black blacklist blank blob block blue bodies
    body bold bool boolean border bot both bottom bound boundaries boundary box braces bracket
    branch break breakdown brief bring broken broker bronze browser bucket budget buffer bug build
    built bulk bundle bus business busy but button buyer by bypass byte ca cache calculate
    calculation calendar call callable callback came campaign can cancel cancellation cancelled
    cancelling candidate cannot canonical cap capabilities capability capable capacity capture card
    care careful carefully cargo carriage carried carries carry case cast catalog catches categories
    categorize category cause caution cd cdn ceiling cell center centos central centralized cert
    certain certificate cfg chain challenge chance change changeme channel char character
    characteristic charge charset chat check checkpoint checksum child children choice choose chose
    chosen chronological chunk ci cidr cinder cipher circle circumstances city claim class
    classification clause clean cleanup clear clearly cli click client clock clone close closely
    closest closure cloud cloudfront cluster cmd code codec coefficient collapse collect collection
    colon color column com combination combine come comma command comment commercial commit
    commitment committed common commonly communicate communication community compact company
    comparable compare comparison compatibility compatible compile complement complete completely
    completion complex complexity compliance compliant comply component composed composite compound
    comprehensive compress compression compromised computation compute concatenated concept
    concerned concrete concurrency concurrent concurrently condition conditional conf confidence
    confidential config configurable configuration configure confirm confirmation conflict conform
    confused conjunction connect connection connectivity connector consecutive consent consequence
    consider considerations consist consistency consistent console consolidated constant constrain
    constraint construct consul consume consumption contact contain content context contextual
    continuation continue continuous continuously contract contrast contribute contribution
    contributors control controlled controller controlling convenience convenient convention
    converge convergence conversation conversational conversion convert cookie coordinate copied
    copies copy copyright core corner corp corporate correct correctly correspond corrupted cost
    could couldn count countries country couple course cover coverage cp cpu crash crate create
    creation creator credential credit creds criteria criterion critical cron cross cryptographic
    csv ctx cty currency current currently cursor curve custom customization customize cut cutoff
    cycle daemon daily darwin dash dashboard data database datacenter dataset datastore date
    datetime day db de deactivate deadline deal debian debug debugging decide decimal decision
    declaration declare decode decrease decrypt decryption dedicated deduplication deep default
    defer deferred define definition degraded degree delay delegate delegation delete deletion
    deliberately delimited delimiter deliver delivery delta demand demo denial denied denies
    denominator denote density deny depend dependencies dependency dependent deploy deployment
    deprecated deprecation depth deregister deregistration derivative derive desc descending
    describe description descriptive descriptor design designate desired despite destination
    destroyed detach detail detect detection determine deterministic dev develop development device
    devops dhcp diagnose diagnostic diagram dialog dictionaries dictionary did didn diff difference
    different differential differentiate differently difficult digest digit digital dimension direct
    direction directive directly directories directory disable disallowed disassociate
    disassociation discard disconnect discover discovery discrete discussion disjoint disk dispatch
    display distance distinct distinction distinguish distribute distribution divide division dns do
    doc docker document documentation does doesn doing domain don done dot dotted double down
    download downstream draft draw drawn drift drive drop dropped dry dual dualstack due dummy dump
    duplicate duration during dynamic dynamically each earlier earliest early easier easily east
    easy ebs ec ecdsa echo ecr ecs edge edit editable edition editor effect effective effectively
    efficiency efficient efficiently effort efs eg egress either eks elapsed elapses elastic elb
    element eligibility eligible eliminate else elsewhere email embed embedded emit emitted empty en
    enable enablement enclose encode encounter encrypt encryption end endpoint enforce enforcement
    engine engineering enhance enough enrichment enrolled ensure enter enterprise entire entirely
    entities entitlement entity entries entry enum enumerate enumeration env environment ephemeral
    epoch epsilon eq equal equality equivalent err error es escape especially essential essentially
    establish estimate et etc eu europe evaluate evaluation even evenly event eventstream eventual
    eventually ever every everything everywhere ex exact exactly example exceed except exception
    exchange exclude exclusion exclusive exclusively exec executable execute execution executor
    exhausted exist existence exit exp expand expansion expect expectation expensive experience
    experimental expiration expire expiry explain explanation explicit explicitly exponential export
    expose express expression extend extension external extra extract extraction extremely eye face
    fact factor factory fail failover failure fake fall fallback false familiar families family far
    fashion fast fastest fatal fault favor feasible feature federated federation fee feed feedback
    fetch few field figure file filename filesystem fill filter final finally finance find fine
    fingerprint finish finite firewall first fit five fix flag flagged flat flatten flavor fleet
    flexibility flexible float floating floor flow flush focus folder follow font foo for forbidden
    force forever forget fork form format formatted formatting formula forth forward found four
    fraction fractional fragment frame framework free frequency frequently fresh friendly from front
    frontend frozen ftp fulfill full fully function functional functionality fundamental further
    future gain gap gateway gathered gave gcp gcs general generally generate generation generative
    generator generic geo geographic get getting gigabytes git github gitlab give given gke glance
    glob global globally gmt go goal goes going gold gone good google goroutine got governance
    governed governing gpu grafana grammar grant granular granularity graph graphql great green grid
    ground group grow grpc gt guarantee guard guess guest guidance guide guidelines gzip had half
    hand handle happen hard hardware has hash hashicorp hasn have haven hcl hclog head health
    healthy heap heavily height held helm help helpful hence here hex hexadecimal hidden hide
    hierarchical hierarchy high highest highlight highly hint historical history hit hold home hook
    horizontal host hosted hostname hour hourly how however hr html http human hybrid hyphen iam id
    idea ideal idempotency idempotent identical identifiable identification identified identifier
    identifies identify identities identity idle ids idx if ignore illegal image imap immediate
    immediately immutable impact impaired implement implementation implications implicit implicitly
    implied implies import important impossible improve improvements in inaccessible inactive
    inbound incident include inclusion inclusive incoming incompatible incomplete inconsistent
    incorrect incorrectly increase increment incremental incur indefinitely independent
    independently index indicate indicator indices indirectly individual individually industry
    inefficient infer inference inferred infinite infinity info information informational infra
    infrastructure ingest ingestion ingress inherit inheritance init initial initialization
    initialize initially initiate inject inline inner input insensitive insert insertion inside
    insight inspect inspection install installation instance instantiate instantiation instead
    instruction insufficient int integer integrate integration integrity intelligence intend intent
    intentionally interact interaction interactive interest interface interfere intermediate
    internal internally internet interpret interpretation interrupted interruption intersection
    interval into intranet intrinsic introduce introduction introspection invalid invalidate
    invalidation inventory inverse invert investigate investigation invitation invocation invoice
    invoke involve iops ip ipv irrelevant irreversible is isn isolated isolation issue it item
    iterate iteration iterator its itself jenkins job join json jump jumpbox just jwt kafka keep
    kept kernel key keychain keypair keyring keystone keystore keyvault keyword kind kinesis kms
    know knowledge known kube kubeconfig kubectl kubernetes lab label lack lambda lan language large
    largest last late latency latest latitude latter launch law layer layout lb ldap lead leaf learn
    least leave left leftmost legacy legal len length less let letter level lib libraries library
    license lie life lifecycle lifetime light like likelihood likely limit limitation line lineage
    linear link linux list listener listening listens literal literally little live load local
    localdomain locale localhost locally locate location lock log logged logger logging logic
    logical logically login logo long longest longitude look lookahead lookup loop lose lost lot low
    lowercase lowest ls lt machine macos macros made magnitude mail mailer main maintain maintenance
    major make malformed malicious manage management mandatory manifest manipulation manner manual
    manually many map mapped mapping mark market marketplace markup mask masked master match
    material math mathematical matrices matrix matter max maximum may me mean meaningful meant
    measure measurement mechanism media medium meet member membership memory mentioned menu merge
    message met meta metadata method metric mgmt micro middle midnight might migrate migration
    millisecond mimic min mind mini minimal minimize minimum minor minus minute mismatch missing mix
    mobile mock mode model modern modification modified modifier modifies modify module moment
    monetary mongo mongodb monitor month monthly more most mostly mount mouse move ms msg much multi
    multicast multipart multiple multiplied multiply must mutable mutate mutually mux my mysql name
    namespace nan nano narrow nat native natural nature navigation ne near nearest necessarily
    necessary need negative negotiate neighbor neither nested nesting network neutron never new
    newest newline newly next nfs nginx nic nice nightly nil nlb no node nomad non none nonzero nor
    norm normal normalization normalize normally north northeast northwest not notation note
    notebook nothing notice notification notified notifies notify nova now ns ntp null num number
    numerator numeric numerical numerically oauth object observability observed obtain occur
    occurred occurrence occurring odd of off office official offline offset often oidc ok okay old
    oldest omit omitted omitting on once one ongoing online only onto op opaque open openapi
    openstack opentofu operand operate operation operational operator opportunity opposed opposite
    ops opt optimal optimistic optimization optimize option optional optionally or order org orders
    ordinary organization organizational organize orientation origin original originally originate
    os other otherwise our out outage outbound outcome outgoing output outside outstanding over
    overall overflow overhead overlap overlapping overload overridden override overview overwrite
    overwritten own ownership package packed packer packet padded padding page paginate pagination
    paid pair panic paragraph parallel param parameter parent parentheses parse part partial
    partially participant particular particularly parties partition partner party pass passphrase
    passwd password past paste patch path pattern pause pay payload payment payments peer pending
    people per percent percentage perfect perform performance period periodic periodically permanent
    permanently permission permit permitted persist persistent person personal personally phase
    phone phrase physical pick pid piece pip pipe pipeline pixels pkg place placeholder placement
    plain plaintext plan plane planned planning platform please plot plugin plus pod point policies
    policy poll pool pop popular populate port portable portal portion position positional positive
    possible possibly post postal postgres postgresql potential potentially power practical practice
    prd pre preceded precedence preceding precise precisely precision precondition predefined
    predicate predictable predicted prefer preference preferred prefix premium prepare prepend
    preprocessor preprod prerequisites presence present preserve presigned press prevent preview
    previous previously price primarily primary primitive principal principle print printable prior
    priorities prioritized priority privacy private privileges probability probably problem
    procedure proceed process processor prod produce product production profile program programmatic
    programming progress project prometheus promote prompt propagate propagation proper properly
    properties property proposed protect protection proto protocol provide province provision
    provisioner provisioning proxies proxy ps pt public publicly publish pull punctuation purchase
    pure purpose push put putting pwd python qa qualified qualifier quality quantity quantum queried
    queries query querystring question queue quick quickly quiet quot quota quotation quote rabbitmq
    race raise ram ran random randomly range rank rare rarely rate rather ratio raw rds re reach
    reachable read readable readonly ready real reason reasonable reboot rebuild receipt receive
    recent recently recipient recognize recommend recommendation reconnect record recover recovery
    recreate recurrence recurring recursion recursive recursively red redact redacted redaction
    redirect redis reduce reduction redundancy redundant ref reference referred referring refine
    reflect refresh refreshing refused regarding regardless regex region regional register
    registration registry regular reject rejection related relates relation relationship relative
    release relevance relevant reliability reliable reliably relies reload rely remain remainder
    remediate remediation remember remote removal remove rename render renew renewal repair repeat
    repeatedly repetition replace replacement replay replica replicate replication reply repo report
    repos repositories repository represent representation reproduce req request require requirement
    res reservation reserve reset reside resolution resolve resource resp respect respective
    respectively respond response responsibility responsible rest restart restorable restore
    restrict restriction resubmit result resume retain retention retired retried retries retrieval
    retrieve retry retryable return reusable reuse reverse revert review revision revocation revoke
    rewrite rewritten rich right ring risk robust role roll rollback room root rotate rotation
    roughly round route routine row rpc rsa rule run runner running runtime sa safe safely safety
    sagemaker said sales same saml sample sandbox satisfied satisfies satisfy save say scalable
    scalar scale scan scanned scanning scenario schedule schema schemas scheme scope score screen
    script scroll sdk search searchable secgroup second secondary secret secretsmanager section
    secure securely security see seed seek seen segment select selection selector self sell semantic
    send sense sensitive sent sentinel separate separately separator sequence sequential
    sequentially serial serialization serialize series serve serverless service session set setting
    setup seven several severity sftp shall shape shard share shell shift short shortcut shortest
    shorthand shortly should shouldn show shown shut shutdown shutting side sign signal signature
    significant significantly silent silently silver similar similarly simple simplest simplified
    simplifies simplify simply simulate simultaneous simultaneously since single singleton singular
    site situation six size skip skipped skipping slash sleep slice slightly slot slow small
    smallest smart smtp snapshot sns so socket soft software solely solution solve some someone
    something sometimes soon sort source south southeast southwest space span sparse spec special
    specialized specific specifically specification specified specifier specifies specify speech
    speed spend spent split splitting spot spread sql sqs square src sre srv ssh ssl ssm sso stable
    stack stage staging stale stamp standalone standard standby star start startup stat state
    stateless statement static statistic statistical status stay stderr stdin stdio stdout step stg
    still stop stopped stopping storage store str straight strategies strategy stream street strict
    strictly string strip stripped strong strongly struct structural structure sts stuck style sub
    subdomain subject submission submit submitted submitting subnet subnetwork subscribe
    subscription subsequent subset substantial substitute substitution substring subtract subtype
    succeed success successful successfully successive such sufficient suffix suggested suggestions
    suitable suite sum summaries summarized summary superuser supplied supplies supply support
    suppose suppress sure surface surrounding suspended svc swap swift switch symbol symbolic
    symlink symmetric sync synchronize synchronous synchronously syntax synthetic sys system tab
    table tag tagged tagging tail tailored taint tainted take taken tar target task tax tcp team
    technical technically telemetry tell temp template temporarily temporary ten tenancy tenant
    tends tensor term terminal terminate termination terminology terraform terragrunt test text
    textual tf tflock tfprotov tfstate tfvars than that the their them theme themselves then there
    therefore these they thing think third this those though thought thread three threshold throttle
    throttled throttling through throughout throughput throw thrown thus tied tier time timeline
    timeout timestamp timezone title tls tmp to today tofu together token tolerance toml too took
    tool top topic topology total touch toward trace track traditional traffic trailing train trait
    transaction transcript transfer transferred transferring transform transformation transient
    transit transition translate translation transmission transparent transport traversal traverse
    treat treatment tree triangle tried tries trigger trim triple trouble troubleshoot true truncate
    trust truth try tty tuning tunnel tuple turn twice two txt type typical typically uat ubuntu udp
    uid uk ultimately unable unaffected unauthorized unavailable unbounded unchanged uncompressed
    undefined under underlying underscore understand understood undo undone unencrypted unexpected
    unhandled unhealthy unicode unified uniform uniformly unintended union unique uniquely
    uniqueness unit universal universally unix unknown unless unlike unlikely unlimited unlink
    unmodified unnecessary unreachable unrestricted unsafe unset unsigned unspecified unstable
    unsuccessful unsupported untag until unused unwrap up update upfront upgrade upload upon upper
    uppercase upstream uri url us usable usage use used useful user username using usr usual usually
    utc utf utilities utility utilization val valid validate validation validator validity value var
    variable variant varies variety various vary vault vector vendor verbatim verbose verbosity
    verification verified verifies verify versa version vertex vertical vertices very vi via vice
    video view violates vip virtual virtualization visibility visible visit visual vlan vm vnet
    voice volume vpc vpn vs waf wait walk wan want warehouse warn warning was wasn watch way we weak
    web webhook website week weekly weight welcome well went were weren west what whatever when
    whenever where whereas whether which whichever while white whitelist whitespace who whole whom
    whose why wide widget width wild wildcard will window windows wire wish with within without won
    word work workflow workload workspace world worry worth would wrap wrapped wrapper wrapping
    writable write written wrong www x86 xlarge xml yaml year yes yet yield you your yourself zero
    zip zone
