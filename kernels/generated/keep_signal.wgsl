// lanes: 1
// Generated from kernels/polish.slang. Do not edit it.
struct RWValues_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_0 : RWValues_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Values_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Raster_std140_0
{
    @align(16) values_1 : Values_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct Energies_std140_0
{
    @align(16) means_0 : Raster_std140_0,
    @align(16) narrow_0 : Raster_std140_0,
    @align(16) wide_0 : Raster_std140_0,
};

struct EntryPointParams_std140_0
{
    @align(16) flows_0 : RWRaster_std140_0,
    @align(16) energies_0 : Energies_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_flows_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_energies_means_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_energies_narrow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_energies_wide_values_values_0 : array<vec2<f32>>;

fn blend_0( from_0 : vec4<f32>,  to_0 : vec4<f32>,  share_0 : f32) -> vec4<f32>
{
    return from_0 + (to_0 - from_0) * vec4<f32>(share_0);
}

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn thread_y_0() -> i32
{
    var _S5 : i32 = (i32(block_place.y));
    var _S6 : i32 = (i32(BLOCK_HEIGHT));
    var _S7 : i32 = _S5 * _S6;
    var _S8 : i32 = (i32(local_place.y));
    return _S7 + _S8;
}

struct Doubling_0
{
     near_x_0 : i32,
     near_y_0 : i32,
     far_x_0 : i32,
     far_y_0 : i32,
};

fn Doubling_x24init_0( x_0 : i32,  y_0 : i32) -> Doubling_0
{
    var _S9 : Doubling_0;
    var _S10 : i32 = (x_0 >> (u32(1)));
    _S9.near_x_0 = _S10;
    var _S11 : i32 = (y_0 >> (u32(1)));
    _S9.near_y_0 = _S11;
    _S9.far_x_0 = _S10 + i32(2) * ((x_0 & (i32(1)))) - i32(1);
    _S9.far_y_0 = _S11 + i32(2) * ((y_0 & (i32(1)))) - i32(1);
    return _S9;
}

fn RWRaster_holds_0( _S12 : RWRaster_std140_0,  _S13 : i32,  _S14 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S13), u32(_S14)) < vec2<u32>(u32(_S12.width_0), u32(_S12.height_0)))));
}

fn Raster_index_0( _S15 : Raster_std140_0,  _S16 : i32,  _S17 : i32) -> i32
{
    return _S15.first_1 + _S17 * _S15.width_1 + _S16;
}

fn Values_operatorx5Bx5D_get_0( _S18 : Values_std140_0,  _S19 : i32) -> vec2<f32>
{
    return entryPointParams_energies_means_values_values_0[_S19];
}

fn Raster_at_0( _S20 : Raster_std140_0,  _S21 : i32,  _S22 : i32) -> vec2<f32>
{
    var _S23 : i32 = Raster_index_0((_S20), _S21, _S22);
    var _S24 : Values_std140_0 = _S20.values_1;
    var _S25 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S24), _S23);
    return _S25;
}

fn Raster_nearest_0( _S26 : Raster_std140_0,  _S27 : i32,  _S28 : i32) -> vec2<f32>
{
    var _S29 : vec2<f32> = Raster_at_0((_S26), clamp(_S27, i32(0), _S26.width_1 - i32(1)), clamp(_S28, i32(0), _S26.height_1 - i32(1)));
    return _S29;
}

fn Raster_index_1( _S30 : Raster_std140_0,  _S31 : i32,  _S32 : i32) -> i32
{
    return _S30.first_1 + _S32 * _S30.width_1 + _S31;
}

fn Values_operatorx5Bx5D_get_1( _S33 : Values_std140_0,  _S34 : i32) -> vec2<f32>
{
    return entryPointParams_energies_narrow_values_values_0[_S34];
}

fn Raster_at_1( _S35 : Raster_std140_0,  _S36 : i32,  _S37 : i32) -> vec2<f32>
{
    var _S38 : i32 = Raster_index_1((_S35), _S36, _S37);
    var _S39 : Values_std140_0 = _S35.values_1;
    var _S40 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S39), _S38);
    return _S40;
}

fn Raster_nearest_1( _S41 : Raster_std140_0,  _S42 : i32,  _S43 : i32) -> vec2<f32>
{
    var _S44 : vec2<f32> = Raster_at_1((_S41), clamp(_S42, i32(0), _S41.width_1 - i32(1)), clamp(_S43, i32(0), _S41.height_1 - i32(1)));
    return _S44;
}

fn Raster_index_2( _S45 : Raster_std140_0,  _S46 : i32,  _S47 : i32) -> i32
{
    return _S45.first_1 + _S47 * _S45.width_1 + _S46;
}

fn Values_operatorx5Bx5D_get_2( _S48 : Values_std140_0,  _S49 : i32) -> vec2<f32>
{
    return entryPointParams_energies_wide_values_values_0[_S49];
}

fn Raster_at_2( _S50 : Raster_std140_0,  _S51 : i32,  _S52 : i32) -> vec2<f32>
{
    var _S53 : i32 = Raster_index_2((_S50), _S51, _S52);
    var _S54 : Values_std140_0 = _S50.values_1;
    var _S55 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S54), _S53);
    return _S55;
}

fn Raster_nearest_2( _S56 : Raster_std140_0,  _S57 : i32,  _S58 : i32) -> vec2<f32>
{
    var _S59 : vec2<f32> = Raster_at_2((_S56), clamp(_S57, i32(0), _S56.width_1 - i32(1)), clamp(_S58, i32(0), _S56.height_1 - i32(1)));
    return _S59;
}

fn Energies_dropped_0( _S60 : Energies_std140_0,  _S61 : i32,  _S62 : i32) -> vec4<f32>
{
    var _S63 : Raster_std140_0 = _S60.means_0;
    var _S64 : vec2<f32> = Raster_nearest_0((_S63), _S61, _S62);
    var _S65 : Raster_std140_0 = _S60.narrow_0;
    var _S66 : vec2<f32> = Raster_nearest_1((_S65), _S61, _S62);
    var _S67 : Raster_std140_0 = _S60.wide_0;
    var _S68 : vec2<f32> = Raster_nearest_2((_S67), _S61, _S62);
    return min(vec4<f32>(0.1679999977350235f, 0.06599999964237213f, 0.01860000006854534f, 0.00419999985024333f) * vec4<f32>((_S64.x / (_S64.y + 9.99999997475242708e-07f))) / (vec4<f32>(_S66, _S68) + vec4<f32>(9.999999960041972e-13f)), vec4<f32>(1.0f));
}

fn RWRaster_index_0( _S69 : RWRaster_std140_0,  _S70 : i32,  _S71 : i32) -> i32
{
    return _S69.first_0 + _S71 * _S69.width_0 + _S70;
}

fn RWValues_operatorx5Bx5D_get_0( _S72 : RWValues_std140_0,  _S73 : i32) -> vec2<f32>
{
    return entryPointParams_flows_values_values_0[_S73];
}

fn RWRaster_at_0( _S74 : RWRaster_std140_0,  _S75 : i32,  _S76 : i32) -> vec2<f32>
{
    var _S77 : i32 = RWRaster_index_0((_S74), _S75, _S76);
    var _S78 : RWValues_std140_0 = _S74.values_0;
    var _S79 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S78), _S77);
    return _S79;
}

struct RWValues_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct RWRaster_0
{
     values_0 : RWValues_0,
     width_0 : i32,
     height_0 : i32,
     first_0 : i32,
     unused_1 : i32,
};

fn RWRaster_index_1( _S80 : RWRaster_0,  _S81 : i32,  _S82 : i32) -> i32
{
    return _S80.first_0 + _S82 * _S80.width_0 + _S81;
}

fn RWValues_operatorx5Bx5D_get_1( _S83 : RWValues_0,  _S84 : i32) -> vec2<f32>
{
    return entryPointParams_flows_values_values_0[_S84];
}

fn RWRaster_at_1( _S85 : RWRaster_0,  _S86 : i32,  _S87 : i32) -> vec2<f32>
{
    return RWValues_operatorx5Bx5D_get_1(_S85.values_0, RWRaster_index_1(_S85, _S86, _S87));
}

fn RWRaster_put_0( _S88 : RWRaster_std140_0,  _S89 : i32,  _S90 : i32,  _S91 : vec2<f32>)
{
    var _S92 : i32 = RWRaster_index_0((_S88), _S89, _S90);
    entryPointParams_flows_values_values_0[_S92] = _S91;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S93 : i32 = thread_x_0();
    var _S94 : i32 = thread_y_0();
    var _S95 : RWRaster_std140_0 = entryPointParams_0.flows_0;
    var _S96 : bool = RWRaster_holds_0((_S95), _S93, _S94);
    if(!_S96)
    {
        return;
    }
    var _S97 : Doubling_0 = Doubling_x24init_0(_S93, _S94);
    var _S98 : Energies_std140_0 = entryPointParams_0.energies_0;
    var _S99 : vec4<f32> = Energies_dropped_0((_S98), _S97.near_x_0, _S97.near_y_0);
    var _S100 : Energies_std140_0 = entryPointParams_0.energies_0;
    var _S101 : vec4<f32> = Energies_dropped_0((_S100), _S97.near_x_0, _S97.far_y_0);
    var _S102 : vec4<f32> = blend_0(_S99, _S101, 0.25f);
    var _S103 : Energies_std140_0 = entryPointParams_0.energies_0;
    var _S104 : vec4<f32> = Energies_dropped_0((_S103), _S97.far_x_0, _S97.near_y_0);
    var _S105 : Energies_std140_0 = entryPointParams_0.energies_0;
    var _S106 : vec4<f32> = Energies_dropped_0((_S105), _S97.far_x_0, _S97.far_y_0);
    var _S107 : vec4<f32> = blend_0(_S102, blend_0(_S104, _S106, 0.25f), 0.25f);
    var _S108 : RWRaster_std140_0 = entryPointParams_0.flows_0;
    var _S109 : vec2<f32> = RWRaster_at_0((_S108), _S93, _S94);
    var _S110 : RWValues_0 = RWValues_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_0 : RWRaster_0;
    other_0.values_0 = _S110;
    other_0.width_0 = entryPointParams_0.flows_0.width_0;
    other_0.height_0 = entryPointParams_0.flows_0.height_0;
    other_0.first_0 = entryPointParams_0.flows_0.first_0;
    other_0.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_0.first_0 = other_0.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S111 : vec2<f32> = RWRaster_at_1(other_0, _S93, _S94);
    var kept_px_0 : vec2<f32> = _S109 + (_S111 - _S109) * vec2<f32>(_S107[i32(0)]);
    var _S112 : RWValues_0 = RWValues_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_1 : RWRaster_0;
    other_1.values_0 = _S112;
    other_1.width_0 = entryPointParams_0.flows_0.width_0;
    other_1.height_0 = entryPointParams_0.flows_0.height_0;
    other_1.first_0 = entryPointParams_0.flows_0.first_0;
    other_1.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_1.first_0 = other_1.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S113 : vec2<f32> = RWRaster_at_1(other_1, _S93, _S94);
    var kept_px_1 : vec2<f32> = kept_px_0 + (_S113 - _S111) * vec2<f32>(_S107[i32(1)]);
    var _S114 : RWValues_0 = RWValues_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_2 : RWRaster_0;
    other_2.values_0 = _S114;
    other_2.width_0 = entryPointParams_0.flows_0.width_0;
    other_2.height_0 = entryPointParams_0.flows_0.height_0;
    other_2.first_0 = entryPointParams_0.flows_0.first_0;
    other_2.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_2.first_0 = other_2.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S115 : vec2<f32> = RWRaster_at_1(other_2, _S93, _S94);
    var kept_px_2 : vec2<f32> = kept_px_1 + (_S115 - _S113) * vec2<f32>(_S107[i32(2)]);
    var _S116 : RWValues_0 = RWValues_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_3 : RWRaster_0;
    other_3.values_0 = _S116;
    other_3.width_0 = entryPointParams_0.flows_0.width_0;
    other_3.height_0 = entryPointParams_0.flows_0.height_0;
    other_3.first_0 = entryPointParams_0.flows_0.first_0;
    other_3.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_3.first_0 = other_3.first_0 + i32(4) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var kept_px_3 : vec2<f32> = kept_px_2 + (RWRaster_at_1(other_3, _S93, _S94) - _S115) * vec2<f32>(_S107[i32(3)]);
    var _S117 : RWRaster_std140_0 = entryPointParams_0.flows_0;
    RWRaster_put_0((_S117), _S93, _S94, kept_px_3);
    return;
}
