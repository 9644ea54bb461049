sync:
  fromHost:
    priorityClasses:
      enabled: true
