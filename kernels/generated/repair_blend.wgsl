// lanes: 1
// Generated from kernels/repair_blend.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Blocks_std140_0
{
    @align(16) groups_0 : Raster_std140_0,
    @align(16) own_groups_0 : i32,
    @align(4) message_groups_0 : i32,
    @align(8) groups_per_direction_0 : i32,
    @align(4) scale_0 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_1
{
    @align(16) values_1 : RWValues_std140_1,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) quadrants_0 : Blocks_std140_0,
    @align(16) motions_0 : Raster_std140_0,
    @align(16) level_0 : i32,
    @align(4) is_applied_0 : i32,
    @align(16) flow_0 : RWRaster_std140_0,
    @align(16) confidence_0 : RWRaster_std140_1,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_quadrants_groups_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_motions_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_confidence_values_values_0 : array<f32>;

fn blend_0( from_0 : vec4<f32>,  to_0 : vec4<f32>,  share_0 : f32) -> vec4<f32>
{
    return from_0 + (to_0 - from_0) * vec4<f32>(share_0);
}

var<workgroup> choices_0 : array<array<vec4<f32>, i32(16)>, i32(16)>;

struct Doubling_0
{
     near_x_0 : i32,
     near_y_0 : i32,
     far_x_0 : i32,
     far_y_0 : i32,
};

fn Doubling_x24init_0( x_0 : i32,  y_0 : i32) -> Doubling_0
{
    var _S1 : Doubling_0;
    var _S2 : i32 = (x_0 >> (u32(1)));
    _S1.near_x_0 = _S2;
    var _S3 : i32 = (y_0 >> (u32(1)));
    _S1.near_y_0 = _S3;
    _S1.far_x_0 = _S2 + i32(2) * ((x_0 & (i32(1)))) - i32(1);
    _S1.far_y_0 = _S3 + i32(2) * ((y_0 & (i32(1)))) - i32(1);
    return _S1;
}

struct Motion_0
{
     at_origin_px_0 : vec2<f32>,
     by_x_px_0 : vec2<f32>,
     by_y_px_0 : vec2<f32>,
     grey_0 : f32,
     quality_0 : f32,
};

fn Motion_x24init_0( at_origin_px_1 : vec2<f32>,  by_x_px_1 : vec2<f32>,  by_y_px_1 : vec2<f32>,  grey_1 : f32,  quality_1 : f32) -> Motion_0
{
    var _S4 : Motion_0;
    _S4.at_origin_px_0 = at_origin_px_1;
    _S4.by_x_px_0 = by_x_px_1;
    _S4.by_y_px_0 = by_y_px_1;
    _S4.grey_0 = grey_1;
    _S4.quality_0 = quality_1;
    return _S4;
}

fn squashed_0( value_0 : f32) -> f32
{
    var _S5 : f32 = f32((bitcast<i32>((abs(value_0) + 1.0f))) - i32(1065353216)) * 2.98023223876953125e-08f;
    var _S6 : f32;
    if(value_0 < 0.0f)
    {
        _S6 = - _S5;
    }
    else
    {
        _S6 = _S5;
    }
    return _S6;
}

fn contrast_0( grey_2 : f32,  other_0 : f32) -> f32
{
    return squashed_0(abs(grey_2 - other_0) * 0.25f);
}

fn Motion_vector_px_0( this_0 : Motion_0,  place_0 : vec2<f32>) -> vec2<f32>
{
    return this_0.at_origin_px_0 + this_0.by_x_px_0 * vec2<f32>(place_0.x) + this_0.by_y_px_0 * vec2<f32>(place_0.y);
}

fn power_of_0( output_0 : f32) -> f32
{
    return exp2(clamp(output_0 * 3.0f, -20.0f, 20.0f));
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn confidence_of_0( uncertainty_px_0 : f32) -> f32
{
    return 1.0f / (1.0f + 2.0f * uncertainty_px_0);
}

fn choice_at_0( x_1 : i32,  y_1 : i32) -> vec4<f32>
{
    return choices_0[y_1][x_1];
}

fn Blocks_place_0( _S7 : Blocks_std140_0,  _S8 : i32,  _S9 : i32) -> i32
{
    return clamp(_S9, i32(0), _S7.groups_0.height_0 - i32(1)) * _S7.groups_0.width_0 + clamp(_S8, i32(0), _S7.groups_0.width_0 - i32(1));
}

fn Blocks_count_0( _S10 : Blocks_std140_0) -> i32
{
    return _S10.groups_0.width_0 * _S10.groups_0.height_0;
}

fn Blocks_index_0( _S11 : Blocks_std140_0,  _S12 : i32,  _S13 : i32) -> i32
{
    var _S14 : i32 = (i32(block_place.z));
    var _S15 : i32 = _S14 * _S11.groups_per_direction_0 + _S13;
    var _S16 : i32 = Blocks_count_0((_S11));
    return _S15 * _S16 + _S12;
}

fn Values_operatorx5Bx5D_get_0( _S17 : Values_std140_0,  _S18 : i32) -> vec4<f32>
{
    return entryPointParams_quadrants_groups_values_values_0[_S18];
}

fn Blocks_at_0( _S19 : Blocks_std140_0,  _S20 : i32,  _S21 : i32) -> vec4<f32>
{
    var _S22 : i32 = Blocks_index_0((_S19), _S20, _S21);
    var _S23 : Raster_std140_0 = _S19.groups_0;
    var _S24 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S23.values_0), _S22);
    return _S24;
}

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_0 : Values_0,
     width_0 : i32,
     height_0 : i32,
     first_0 : i32,
     unused_1 : i32,
};

fn Raster_index_0( _S25 : Raster_0,  _S26 : i32,  _S27 : i32) -> i32
{
    return _S25.first_0 + _S27 * _S25.width_0 + _S26;
}

fn Values_operatorx5Bx5D_get_1( _S28 : Values_0,  _S29 : i32) -> vec4<f32>
{
    return entryPointParams_motions_values_values_0[_S29];
}

fn Raster_at_0( _S30 : Raster_0,  _S31 : i32,  _S32 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S30.values_0, Raster_index_0(_S30, _S31, _S32));
}

fn Raster_nearest_0( _S33 : Raster_0,  _S34 : i32,  _S35 : i32) -> vec4<f32>
{
    return Raster_at_0(_S33, clamp(_S34, i32(0), _S33.width_0 - i32(1)), clamp(_S35, i32(0), _S33.height_0 - i32(1)));
}

fn motion_at_0( _S36 : Raster_std140_0,  _S37 : i32,  _S38 : i32) -> Motion_0
{
    var _S39 : Values_0 = Values_0( _S36.values_0.buffer_number_0, _S36.values_0.unused_0 );
    var _S40 : i32 = (i32(block_place.z));
    var _S41 : i32 = i32(2) * _S40;
    var other_1 : Raster_0;
    other_1.values_0 = _S39;
    other_1.width_0 = _S36.width_0;
    other_1.height_0 = _S36.height_0;
    other_1.first_0 = _S36.first_0;
    other_1.unused_1 = _S36.unused_1;
    other_1.first_0 = other_1.first_0 + _S41 * _S36.width_0 * _S36.height_0;
    var _S42 : vec4<f32> = Raster_nearest_0(other_1, _S37, _S38);
    var _S43 : i32 = (i32(block_place.z));
    var _S44 : i32 = i32(2) * _S43 + i32(1);
    var other_2 : Raster_0;
    other_2.values_0 = _S39;
    other_2.width_0 = _S36.width_0;
    other_2.height_0 = _S36.height_0;
    other_2.first_0 = _S36.first_0;
    other_2.unused_1 = _S36.unused_1;
    other_2.first_0 = other_2.first_0 + _S44 * _S36.width_0 * _S36.height_0;
    var _S45 : vec4<f32> = Raster_nearest_0(other_2, _S37, _S38);
    return Motion_x24init_0(_S42.xy, _S42.zw, _S45.xy, _S45.z, _S45.w);
}

fn choose_0( _S46 : Blocks_std140_0,  _S47 : Raster_std140_0,  _S48 : i32,  _S49 : i32,  _S50 : f32) -> vec4<f32>
{
    var _S51 : i32 = Blocks_place_0((_S46), _S48, _S49);
    var _S52 : vec4<f32> = Blocks_at_0((_S46), _S51, i32(0));
    var _S53 : vec4<f32> = Blocks_at_0((_S46), _S51, i32(1));
    var _S54 : vec2<f32> = _S53.zw;
    var _S55 : vec4<f32> = Blocks_at_0((_S46), _S51, i32(2));
    var outputs_0 : vec4<f32> = vec4<f32>(_S54, _S55.xy);
    var _S56 : Doubling_0 = Doubling_x24init_0(_S48, _S49);
    var _S57 : Motion_0 = motion_at_0((_S47), _S56.near_x_0, _S56.near_y_0);
    var _S58 : f32 = _S52.z;
    var _S59 : f32 = _S53.x;
    var _S60 : f32 = outputs_0[i32(0)] + (_S57.quality_0 - contrast_0(_S57.grey_0, _S58) * _S59);
    outputs_0[i32(0)] = _S60;
    var offered_px_0 : array<vec2<f32>, i32(4)>;
    var _S61 : vec2<f32> = vec2<f32>(f32(_S48), f32(_S49)) * vec2<f32>(0.5f) - vec2<f32>(0.25f);
    var _S62 : vec2<f32> = Motion_vector_px_0(_S57, _S61);
    offered_px_0[i32(0)] = _S62;
    var _S63 : Motion_0 = motion_at_0((_S47), _S56.far_x_0, _S56.near_y_0);
    var _S64 : f32 = outputs_0[i32(1)] + (_S63.quality_0 - contrast_0(_S63.grey_0, _S58) * _S59);
    outputs_0[i32(1)] = _S64;
    var _S65 : vec2<f32> = Motion_vector_px_0(_S63, _S61);
    offered_px_0[i32(1)] = _S65;
    var _S66 : Motion_0 = motion_at_0((_S47), _S56.near_x_0, _S56.far_y_0);
    var _S67 : f32 = outputs_0[i32(2)] + (_S66.quality_0 - contrast_0(_S66.grey_0, _S58) * _S59);
    outputs_0[i32(2)] = _S67;
    var _S68 : vec2<f32> = Motion_vector_px_0(_S66, _S61);
    offered_px_0[i32(2)] = _S68;
    var _S69 : Motion_0 = motion_at_0((_S47), _S56.far_x_0, _S56.far_y_0);
    var _S70 : f32 = outputs_0[i32(3)] + (_S69.quality_0 - contrast_0(_S69.grey_0, _S58) * _S59);
    outputs_0[i32(3)] = _S70;
    var _S71 : vec2<f32> = Motion_vector_px_0(_S69, _S61);
    offered_px_0[i32(3)] = _S71;
    var _S72 : f32 = max(max(max(outputs_0.x, outputs_0.y), max(outputs_0.z, outputs_0.w)), 0.0f);
    var _S73 : f32 = power_of_0(_S60 - _S72);
    var _S74 : f32 = power_of_0(_S64 - _S72);
    var _S75 : f32 = power_of_0(_S67 - _S72);
    var _S76 : f32 = power_of_0(_S70 - _S72);
    var filled_0 : f32 = _S73 + _S74 + _S75 + _S76;
    var fill_px_0 : vec2<f32> = _S62 * vec2<f32>(_S73) + _S65 * vec2<f32>(_S74) + _S68 * vec2<f32>(_S75) + _S71 * vec2<f32>(_S76);
    var _S77 : f32 = 1.0f / (filled_0 + power_of_0(- _S72));
    var _S78 : f32 = squared_0((fill_px_0 - _S52.xy * vec2<f32>(filled_0)) * vec2<f32>((_S77 * _S50 / 0.15000000596046448f)));
    var _S79 : f32 = _S78 * _S78;
    var _S80 : f32 = _S77 * (_S79 / (_S79 + 1.0f));
    return vec4<f32>(fill_px_0 * vec2<f32>(_S80), 1.0f - filled_0 * _S80, 0.0f);
}

fn RWRaster_holds_0( _S81 : RWRaster_std140_1,  _S82 : i32,  _S83 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S82), u32(_S83)) < vec2<u32>(u32(_S81.width_1), u32(_S81.height_1)))));
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

fn RWRaster_index_0( _S84 : RWRaster_0,  _S85 : i32,  _S86 : i32) -> i32
{
    return _S84.first_1 + _S86 * _S84.width_1 + _S85;
}

fn RWRaster_put_0( _S87 : RWRaster_0,  _S88 : i32,  _S89 : i32,  _S90 : f32)
{
    entryPointParams_confidence_values_values_0[RWRaster_index_0(_S87, _S88, _S89)] = _S90;
    return;
}

struct RWValues_1
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_1
{
     values_1 : RWValues_1,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

fn RWRaster_holds_1( _S91 : RWRaster_1,  _S92 : i32,  _S93 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S92), u32(_S93)) < vec2<u32>(u32(_S91.width_1), u32(_S91.height_1)))));
}

fn RWRaster_index_1( _S94 : RWRaster_1,  _S95 : i32,  _S96 : i32) -> i32
{
    return _S94.first_1 + _S96 * _S94.width_1 + _S95;
}

fn RWValues_operatorx5Bx5D_get_0( _S97 : RWValues_1,  _S98 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S98];
}

fn RWRaster_at_0( _S99 : RWRaster_1,  _S100 : i32,  _S101 : i32) -> vec2<f32>
{
    return RWValues_operatorx5Bx5D_get_0(_S99.values_1, RWRaster_index_1(_S99, _S100, _S101));
}

fn RWRaster_put_1( _S102 : RWRaster_1,  _S103 : i32,  _S104 : i32,  _S105 : vec2<f32>)
{
    entryPointParams_flow_values_values_0[RWRaster_index_1(_S102, _S103, _S104)] = _S105;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S106 : i32 = (i32(block_place.x));
    var _S107 : i32 = _S106 * i32(14);
    var _S108 : i32 = (i32(local_place.x));
    var _S109 : i32 = _S107 + _S108 - i32(1);
    var _S110 : i32 = (i32(block_place.y));
    var _S111 : i32 = _S110 * i32(14);
    var _S112 : i32 = (i32(local_place.y));
    var _S113 : i32 = _S111 + _S112 - i32(1);
    var _S114 : f32 = f32((i32(1) << (u32(entryPointParams_0.level_0))));
    var _S115 : i32 = (i32(local_place.y));
    var _S116 : i32 = (i32(local_place.x));
    var _S117 : i32 = clamp(_S109, i32(0), entryPointParams_0.confidence_0.width_1 - i32(1));
    var _S118 : i32 = clamp(_S113, i32(0), entryPointParams_0.confidence_0.height_1 - i32(1));
    var _S119 : Blocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S120 : Raster_std140_0 = entryPointParams_0.motions_0;
    var _S121 : vec4<f32> = choose_0((_S119), (_S120), _S117, _S118, _S114);
    choices_0[_S115][_S116] = _S121;
    workgroupBarrier();
    var _S122 : i32 = (i32(local_place.x));
    var _S123 : u32 = u32(_S122 - i32(1));
    var _S124 : i32 = (i32(local_place.y));
    var _S125 : bool;
    if((any((vec2<u32>(_S123, u32(_S124 - i32(1))) >= vec2<u32>(u32(14))))))
    {
        _S125 = true;
    }
    else
    {
        var _S126 : RWRaster_std140_1 = entryPointParams_0.confidence_0;
        var _S127 : bool = RWRaster_holds_0((_S126), _S109, _S113);
        _S125 = !_S127;
    }
    if(_S125)
    {
        return;
    }
    var _S128 : Blocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S129 : i32 = Blocks_place_0((_S128), _S109, _S113);
    var _S130 : Blocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S131 : vec4<f32> = Blocks_at_0((_S130), _S129, i32(2));
    var _S132 : Blocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S133 : vec4<f32> = Blocks_at_0((_S132), _S129, i32(0));
    var _S134 : f32 = 3.20000004768371582f / (1.0f + _S133.w / 0.00009999999747379f);
    var _S135 : f32;
    if((entryPointParams_0.is_applied_0) != i32(0))
    {
        _S135 = _S131.z;
    }
    else
    {
        _S135 = _S131.w;
    }
    var _S136 : f32 = power_of_0(_S135) * _S114;
    var _S137 : i32 = (i32(block_place.z));
    var _S138 : RWValues_0 = RWValues_0( entryPointParams_0.confidence_0.values_1.buffer_number_1, entryPointParams_0.confidence_0.values_1.unused_2 );
    var other_3 : RWRaster_0;
    other_3.values_1 = _S138;
    other_3.width_1 = entryPointParams_0.confidence_0.width_1;
    other_3.height_1 = entryPointParams_0.confidence_0.height_1;
    other_3.first_1 = entryPointParams_0.confidence_0.first_1;
    other_3.unused_3 = entryPointParams_0.confidence_0.unused_3;
    other_3.first_1 = other_3.first_1 + _S137 * entryPointParams_0.confidence_0.width_1 * entryPointParams_0.confidence_0.height_1;
    RWRaster_put_0(other_3, _S109, _S113, confidence_of_0(max(_S136, _S134)));
    if((entryPointParams_0.is_applied_0) == i32(0))
    {
        return;
    }
    var _S139 : i32 = (i32(block_place.z));
    var _S140 : RWValues_1 = RWValues_1( entryPointParams_0.flow_0.values_1.buffer_number_1, entryPointParams_0.flow_0.values_1.unused_2 );
    var other_4 : RWRaster_1;
    other_4.values_1 = _S140;
    other_4.width_1 = entryPointParams_0.flow_0.width_1;
    other_4.height_1 = entryPointParams_0.flow_0.height_1;
    other_4.first_1 = entryPointParams_0.flow_0.first_1;
    other_4.unused_3 = entryPointParams_0.flow_0.unused_3;
    other_4.first_1 = other_4.first_1 + _S139 * entryPointParams_0.flow_0.width_1 * entryPointParams_0.flow_0.height_1;
    var _S141 : RWRaster_1 = other_4;
    var _S142 : i32 = (i32(local_place.x));
    var _S143 : i32 = i32(2) * _S142;
    var _S144 : i32 = (i32(local_place.y));
    var _S145 : Doubling_0 = Doubling_x24init_0(_S143, i32(2) * _S144);
    var _S146 : vec4<f32> = blend_0(blend_0(choice_at_0(_S145.near_x_0, _S145.near_y_0), choice_at_0(_S145.near_x_0, _S145.far_y_0), 0.25f), blend_0(choice_at_0(_S145.far_x_0, _S145.near_y_0), choice_at_0(_S145.far_x_0, _S145.far_y_0), 0.25f), 0.25f);
    var _S147 : i32 = i32(2) * _S109;
    var _S148 : i32 = i32(2) * _S113;
    if(RWRaster_holds_1(_S141, _S147, _S148))
    {
        RWRaster_put_1(_S141, _S147, _S148, RWRaster_at_0(_S141, _S147, _S148) * vec2<f32>(_S146.z) + _S146.xy);
    }
    var _S149 : i32 = (i32(local_place.x));
    var _S150 : i32 = i32(2) * _S149 + i32(1);
    var _S151 : i32 = (i32(local_place.y));
    var _S152 : Doubling_0 = Doubling_x24init_0(_S150, i32(2) * _S151);
    var _S153 : vec4<f32> = blend_0(blend_0(choice_at_0(_S152.near_x_0, _S152.near_y_0), choice_at_0(_S152.near_x_0, _S152.far_y_0), 0.25f), blend_0(choice_at_0(_S152.far_x_0, _S152.near_y_0), choice_at_0(_S152.far_x_0, _S152.far_y_0), 0.25f), 0.25f);
    var _S154 : i32 = _S147 + i32(1);
    if(RWRaster_holds_1(_S141, _S154, _S148))
    {
        RWRaster_put_1(_S141, _S154, _S148, RWRaster_at_0(_S141, _S154, _S148) * vec2<f32>(_S153.z) + _S153.xy);
    }
    var _S155 : i32 = (i32(local_place.x));
    var _S156 : i32 = i32(2) * _S155;
    var _S157 : i32 = (i32(local_place.y));
    var _S158 : Doubling_0 = Doubling_x24init_0(_S156, i32(2) * _S157 + i32(1));
    var _S159 : vec4<f32> = blend_0(blend_0(choice_at_0(_S158.near_x_0, _S158.near_y_0), choice_at_0(_S158.near_x_0, _S158.far_y_0), 0.25f), blend_0(choice_at_0(_S158.far_x_0, _S158.near_y_0), choice_at_0(_S158.far_x_0, _S158.far_y_0), 0.25f), 0.25f);
    var _S160 : i32 = _S148 + i32(1);
    if(RWRaster_holds_1(_S141, _S147, _S160))
    {
        RWRaster_put_1(_S141, _S147, _S160, RWRaster_at_0(_S141, _S147, _S160) * vec2<f32>(_S159.z) + _S159.xy);
    }
    var _S161 : i32 = (i32(local_place.x));
    var _S162 : i32 = i32(2) * _S161 + i32(1);
    var _S163 : i32 = (i32(local_place.y));
    var _S164 : Doubling_0 = Doubling_x24init_0(_S162, i32(2) * _S163 + i32(1));
    var _S165 : vec4<f32> = blend_0(blend_0(choice_at_0(_S164.near_x_0, _S164.near_y_0), choice_at_0(_S164.near_x_0, _S164.far_y_0), 0.25f), blend_0(choice_at_0(_S164.far_x_0, _S164.near_y_0), choice_at_0(_S164.far_x_0, _S164.far_y_0), 0.25f), 0.25f);
    if(RWRaster_holds_1(_S141, _S154, _S160))
    {
        RWRaster_put_1(_S141, _S154, _S160, RWRaster_at_0(_S141, _S154, _S160) * vec2<f32>(_S165.z) + _S165.xy);
    }
    return;
}
