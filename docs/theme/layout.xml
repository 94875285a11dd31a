<doxygenlayout version="1.0">
  <!-- A header's page: its comment, then each thing that it declares, with no summary tables. -->
  <group>
    <detaileddescription title=""/>
    <memberdef>
      <typedefs title="Type names"/>
      <enums title="Enumerations"/>
      <inlineclasses title="Classes"/>
      <functions title="Functions"/>
      <variables title="Constants"/>
    </memberdef>
  </group>
</doxygenlayout>
