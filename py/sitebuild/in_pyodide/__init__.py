"""Scripts that run inside Pyodide during the build, in a folder that holds their input and takes their output."""
