def _files(context):
    """Three files in a chain. The last one runs whatever the test left in "gate"."""
    earlier = []
    for index in range(3):
        output = context.actions.declare_file("%d.txt" % index)
        gate = "sh %s && " % context.file._gate.path if index == 2 else ""
        context.actions.run_shell(
            inputs = earlier + [context.file._gate],
            outputs = [output],
            command = gate + "echo made > " + output.path,
            use_default_shell_env = True,
        )
        earlier = [output]
    return [DefaultInfo(files = depset(earlier))]

files = rule(_files, attrs = {"_gate": attr.label(default = "//:gate", allow_single_file = True)})
