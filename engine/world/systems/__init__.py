"""Ship systems: power, air and fire, cameras, speakers, turrets, barricades and devices."""
