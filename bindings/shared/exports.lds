/* Whatever is in the namespace kernpick: functions, members of any qualifier, vtables and types. */
{ global: _ZN8kernpick*; _ZN?8kernpick*; _ZT?N8kernpick*; local: *; };
