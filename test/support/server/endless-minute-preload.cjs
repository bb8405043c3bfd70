// Rate limits count their minute by this clock. Stopping it lets a test reach a limit however busy the machine is.
performance.now = () => 1;
