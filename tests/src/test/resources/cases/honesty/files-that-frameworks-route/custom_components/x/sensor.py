async def async_setup_entry(h): pass
