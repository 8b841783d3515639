<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rekindle.Rekindle</id>
  <name>Rekindle</name>
  <summary>Get PyTorch or TensorFlow running on an old NVIDIA card</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Rekindle reads your NVIDIA card, finds the CUDA, cuDNN and framework versions that go with it, and installs a
      ready-made package if one holds code for that card. If none does, it compiles one.
    </p>
  </description>
  <launchable type="desktop-id">org.rekindle.Rekindle.desktop</launchable>
  <provides>
    <binary>rekindle</binary>
    <binary>rekindle-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
