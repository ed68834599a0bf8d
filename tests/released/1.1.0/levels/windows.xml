<Level>
  <Name>Seaside Adverts</Name>
  <About>Expect pop-ups that hide what is behind them, and notes that stay where they are pinned.</About>
  <Hint>What a pop-up hides is not there. Put one over the wall. Bring a note to your feet and step on. It stays put when the window moves, and so do you.</Hint>
  <Par>8</Par>
  <Style>
    <Background>#10243e</Background>
    <Foreground>#c9d6e6</Foreground>
    <Sticky>#ff6b6b</Sticky>
    <Player>#ffe66d</Player>
    <FontColor>#c9d6e6</FontColor>
  </Style>
  <Map>
    <Backdrop x="1521" y="240" width="3042" height="480" scene="coast" />
    <Backdrop x="380.5" y="240" width="761" height="480" scene="coast" />
    <Backdrop x="1141" y="240" width="760" height="480" scene="coast" />
    <Backdrop x="1901.5" y="240" width="761" height="480" scene="coast" />
    <Backdrop x="2662" y="240" width="760" height="480" scene="coast" />
    <Wall x="30" y="460" width="60" height="40" />
    <PlayerSpawn x="30" y="428" />
    <Wall x="168" y="476" width="216" height="8" />
    <Spikes x="168" y="462" width="216" height="20" />
    <Wall x="296" y="460" width="40" height="40" />
    <Wall x="168" y="386" width="56" height="12" pinned="true" />
    <Wall x="127" y="423" width="14" height="98" />
    <Wall x="213" y="360" width="14" height="80" />
    <Wall x="451" y="460" width="270" height="40" />
    <Wall x="366" y="340" width="40" height="200" />
    <PopUp x="446" y="340" width="100" height="80" title="Update" />
    <Wall x="631" y="476" width="90" height="8" />
    <Spikes x="631" y="462" width="90" height="20" />
    <Wall x="716" y="428" width="80" height="104" />
    <Wall x="946" y="396" width="380" height="40" />
    <Wall x="931" y="276" width="290" height="200" />
    <PopUp x="940" y="276" width="208" height="80" title="Rate us" />
    <Wall x="946" y="448" width="380" height="64" />
    <Wall x="1200.5" y="412" width="129" height="8" />
    <Spikes x="1200.5" y="398" width="129" height="20" />
    <Wall x="1286" y="412" width="42" height="8" />
    <Box x="1286" y="392" width="42" height="32" sticky="true" />
    <Wall x="1371.5" y="412" width="129" height="8" />
    <Spikes x="1371.5" y="398" width="129" height="20" />
    <Wall x="1456" y="396" width="40" height="40" />
    <Wall x="1306" y="448" width="340" height="64" />
    <Wall x="1524" y="476" width="96" height="8" />
    <Spikes x="1524" y="462" width="96" height="20" />
    <Wall x="1604" y="460" width="64" height="40" />
    <Wall x="1721" y="476" width="170" height="8" />
    <Spikes x="1721" y="462" width="170" height="20" />
    <Wall x="1836" y="460" width="60" height="40" />
    <Wall x="1989" y="460" width="246" height="40" />
    <Wall x="1979" y="401" width="130" height="78" />
    <Wall x="1970" y="380" width="40" height="12" pinned="true" />
    <Wall x="2164" y="476" width="104" height="8" />
    <Spikes x="2164" y="462" width="104" height="20" />
    <Wall x="2249" y="428" width="66" height="104" />
    <Wall x="2390" y="412" width="216" height="8" />
    <Spikes x="2390" y="398" width="216" height="20" />
    <Wall x="2535" y="396" width="74" height="40" />
    <Wall x="2390" y="322" width="56" height="12" pinned="true" />
    <Wall x="2427" y="448" width="290" height="64" />
    <Wall x="2638" y="412" width="132" height="8" />
    <Spikes x="2638" y="398" width="132" height="20" />
    <Box x="2734" y="345" width="60" height="62" sticky="true" />
    <Wall x="2763" y="396" width="118" height="40" />
    <Wall x="2697" y="448" width="250" height="64" />
    <Wall x="2875" y="476" width="106" height="8" />
    <Spikes x="2875" y="462" width="106" height="20" />
    <Wall x="2955" y="460" width="54" height="40" />
    <Wall x="3012" y="460" width="60" height="40" />
    <PlayerExit x="3012" y="420" />
  </Map>
</Level>
