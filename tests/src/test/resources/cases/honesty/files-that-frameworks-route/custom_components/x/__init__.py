def util_x(): pass
async def async_unload_entry(h): pass
