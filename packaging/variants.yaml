# What recipe.yaml is built for. With this C library the package runs on old clusters too.
c_stdlib: [sysroot]
c_stdlib_version: ["2.17"]
cxx_compiler: [gxx]
cxx_compiler_version: ["15"]
python: ["3.12"]
