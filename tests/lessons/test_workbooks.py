

def test_an_xls_whose_sectors_run_in_a_circle_is_refused():
    data = sample("formats.xls")
    chain = b"".join(sector.to_bytes(4, "little") for sector in (11, 12, 13))
    assert refused(data.replace(chain, chain[:8] + bytes(4))) == "workbooks.damaged"
