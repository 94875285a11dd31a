<doxygenlayout version="1.0">
  <!-- A header's page: its comment, then each thing that it declares, with no summary tables. -->
  <group>
    <detaileddescription/>
    <memberdef>
      <typedefs/>
      <enums/>
      <inlineclasses/>
      <functions/>
      <variables/>
    </memberdef>
  </group>
</doxygenlayout>
