KERNPICK_1 { global: kp_*; local: *; };
