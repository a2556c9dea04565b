# Each script, with the browsers that it runs in.
foreach name, engines : {
  'page-cuts': ['chromium'],
  'page-game': ['chromium', 'firefox', 'webkit'],
  'page-phone': ['chromium', 'firefox', 'webkit'],
  'page-telegram': ['chromium'],
  'page-visit': ['chromium', 'firefox', 'webkit'],
}
  foreach engine : engines
    title = engine == 'chromium' ? name : '@0@-@1@'.format(name, engine)
    engine_env = test_env
    engine_env.set('SHASHKI_BROWSER', engine)
    if python.found()
      test(
        title,
        python,
        args: files('test_@0@.py'.format(name.underscorify())),
        suite: 'web',
        protocol: 'tap',
        env: engine_env,
        depends: [shashki_server, shashki_cli],
        priority: 1,
        timeout: 900,
      )
    else
      test(title, echo, args: no_tools, suite: 'web', protocol: 'tap')
    endif
  endforeach
endforeach
