from m import stubbed
stubbed()
