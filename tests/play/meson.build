unit_tests += [
  ['play/clock', play_dep],
  ['play/match', play_dep],
  ['play/move-entry', play_dep],
]
