from cuelex.cli import main

raise SystemExit(main())
